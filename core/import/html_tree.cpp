#include "core/import/html_tree.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"
#include "core/import/imported_table.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace vedette {
namespace {

// The parser's time grows with the square of the depth, so depth is bounded first, by counting tags that stay open.
void checkHtmlDepth(const QString& html) {
    static const QRegularExpression tag(R"(<(/?)([a-zA-Z][\w:-]*+)[^<>]*+>)");
    static const QStringList closeThemselves =
        QString(
            "a area base br col dd dt embed hr img input li link meta option p param source tbody td tfoot th thead "
            "tr track wbr")
            .split(u' ');
    static const QSet<QString> uncounted(closeThemselves.begin(), closeThemselves.end());
    QHash<QString, int> open;
    QList<std::pair<QHash<QString, int>, int>> outsideTables;
    int depth = 0;
    for (const QRegularExpressionMatch& match : tag.globalMatch(html)) {
        const QString name = match.captured(2).toLower();
        const bool opens = match.capturedLength(1) == 0;
        if (name == u"table" && opens) {
            outsideTables.append({std::exchange(open, {}), depth++});
        } else if (!outsideTables.isEmpty() && name == u"table") {
            std::tie(open, depth) = outsideTables.takeLast();
        } else if (!outsideTables.isEmpty() && (name == u"td" || name == u"th")) {
            open.clear();
            depth = outsideTables.last().second + 1;
        } else if (!uncounted.contains(name) && (opens || open.value(name) > 0)) {
            open[name] += opens ? 1 : -1;
            depth += opens ? 1 : -1;
        }
        if (depth > import_limits::htmlDepth)
            refuseDeepHtml();
    }
}

// These hold no tables, and their special rules are where gumbo has failed its own assertions.
QString withoutForeignTags(QString html) {
    static const QRegularExpression drawing(R"((?is)<svg\b(?:[^<]++|<(?!/?svg\b))*+</svg>)");
    static const QRegularExpression foreign(R"((?i)<(/?)(?:svg|math|template|select|frameset|isindex)\b)");
    return html.remove(drawing).replace(foreign, "<\\1span");
}

} // namespace

void refuseDeepHtml() {
    throw Refusal(Tr::tr("this page's tags are nested too deeply: the limit is %1").arg(import_limits::htmlDepth));
}

HtmlTree::HtmlTree(const QString& html) {
    const QString tamed = withoutForeignTags(html);
    checkHtmlDepth(tamed);
    utf8_ = tamed.toUtf8();
    parse();
    if (output_ == nullptr)
        throw Refusal(Tr::tr("this page has too many tags: copy only the part with the tables"));
}

// An exception may not pass through C, so running out of room jumps back here.
void HtmlTree::parse() {
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = [](void*, void*) {};
    options.userdata = this;
    options.max_errors = 0;
    if (setjmp(escape_) == 0)
        output_ = gumbo_parse_with_options(&options, utf8_.constData(), static_cast<size_t>(utf8_.size()));
}

void* HtmlTree::allocate(void* tree, size_t size) {
    constexpr size_t mostMemory = size_t{200} * 1024 * 1024;
    auto& self = *static_cast<HtmlTree*>(tree);
    self.allocated_ += size;
    if (self.allocated_ > mostMemory)
        std::longjmp(self.escape_, 1);
    return self.memory_.allocate(std::max<size_t>(size, 1));
}

} // namespace vedette
