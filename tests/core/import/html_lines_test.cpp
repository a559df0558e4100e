#include "tests/core/import/import_summary.h"

namespace vedette::test {
namespace {

TEST(HtmlImport, ReadsAPageWithScriptsAndUnclosedTags) {
    EXPECT_EQ(
        importSummary("<!DOCTYPE html><title>Blog</title><script>a = '<table><tr><td>1<td>x'</script><h2>Nerve</h2>"
                      "<p>Roll 2D6.<table><tr><th>Score<th>Result<tr><td><3<td><b>Rout</b>&nbsp;&amp; flee"
                      "<tr><td>3&ndash;9<td>Hold<br>fast<tr><td>10+<td>Rally</table>"),
        "Nerve [2d6] Result: 2 or less=Rout & flee; 3-9=Hold fast; 10+=Rally");
}

TEST(HtmlImport, ReadsBareRowsAndSpans) {
    EXPECT_EQ(
        importSummary("<tr><td colspan=3>Sky</td></tr><tr><td>d6<td>May<td>June<tr><td>1-2<td rowspan=2>Wet<td>Dry"
                      "<tr><td>3-4<td>Hot<tr><td>5-6<td colspan=2>Fog"),
        "Sky [d6] May/June: 1-2=Wet/Dry; 3-4=Wet/Hot; 5-6=Fog/Fog");
}

TEST(HtmlImport, FindsListsAndLinesInsideALayoutTable) {
    EXPECT_EQ(importSummary("<html><table><tr><td>Menu<td><p><b>Sky</b><br>\n1-3 Rain<br>\n4-6 Sun<h3>Finds (d4)</h3>"
                            "<ol><li>Gold<li>Map<li><p>Wine<li>Boots</ol><table><caption>Ground</caption>"
                            "<tr><td>1<td>Mud<tr><td>2-6<td>Firm</table></table>"),
              "Sky [d6] Result: 1-3=Rain; 4-6=Sun\nFinds [d4] Result: 1=Gold; 2=Map; 3=Wine; 4=Boots\n"
              "Ground [d6] Result: 1=Mud; 2-6=Firm");
}

TEST(HtmlImport, ReadsAForumsCodes) {
    EXPECT_EQ(
        importSummary("[b]Sky[/b]\n[table][tr][td]1-3[/td][td]Rain[/td][/tr][tr][td]4-6[/td][td]Sun[/td][/tr][/table]"),
        "Sky [d6] Result: 1-3=Rain; 4-6=Sun");
}

TEST(HtmlImport, RefusesDeepNesting) {
    EXPECT_THAT(importSummary("<html>" + QString("<div>").repeated(5'000)), Says("the limit is 1000"));
    EXPECT_THAT(importSummary("<html>" + QString("<x><dd></x><x><li></x>").repeated(600)), Says("the limit is 1000"));
}

} // namespace
} // namespace vedette::test
