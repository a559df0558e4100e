#include "core/import/foundry_tables.h"

#include "core/base/refusal.h"
#include "core/base/tr.h"
#include "core/dice/dice_limits.h"
#include "core/dice/expression.h"
#include "core/import/dice_guess.h"
#include "core/import/grid_decks.h"
#include "core/import/html_lines.h"
#include "core/import/text_lines.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace vedette {
namespace {

/// Without its HTML, and with links and inline rolls as they are shown.
QString foundryWords(const QJsonValue& json) {
    static const QRegularExpression link(R"(@\w+\[[^\[\]]*\]\{([^{}]*)\})");
    static const QRegularExpression roll(R"(\[\[(?:/\w+\s+)?([^\[\]#]*?)\s*(?:#[^\[\]]*)?\]\](?:\{[^{}]*\})?)");
    QString text = json.isDouble() ? QString::number(json.toDouble()) : withoutDebris(json.toString());
    return textOfHtml(text.replace(link, "\\1").replace(roll, "\\1"));
}

std::optional<int> foundryNumber(const QJsonValue& json) {
    bool valid = json.isDouble();
    const double number = valid ? json.toDouble() : json.toString().toDouble(&valid);
    const bool fits = valid && std::abs(number) <= dice_limits::face && number == std::floor(number);
    return fits ? std::optional(static_cast<int>(number)) : std::nullopt;
}

ImportedRow foundryRow(const QJsonObject& result) {
    ImportedRow row;
    for (const char* key : {"name", "text", "description"}) {
        const QString words = foundryWords(result[QLatin1String(key)]);
        if (!words.isEmpty() && !row.cells.contains(words))
            row.cells.append(words);
    }
    const QString target = result["collection"].toString() + result["documentCollection"].toString() +
                           result["documentUuid"].toString() + result["text"].toString().section(u'{', 0, 0);
    if (withoutDebris(target).contains(u"RollTable", Qt::CaseInsensitive))
        row.next = row.cells.value(0);
    const QJsonValue range = result["range"];
    const auto low = foundryNumber(range.isArray() ? range[0] : result["rangeL"]);
    const auto high = foundryNumber(range.isArray() ? range[1] : result["rangeH"]);
    if (low && high)
        row.rolls = {{std::min(low, high), std::max(low, high)}};
    row.count = std::clamp(foundryNumber(result["weight"]).value_or(1), 1, dice_limits::sides);
    return row;
}

void readFormula(ImportedTable& table, const QString& formula) {
    try {
        if (!formula.isEmpty() && Expression::parse(formula).names().isEmpty())
            table.dice = formula;
    } catch (const NotationError& error) {
        table.note(error.message());
    }
    if (table.dice.isEmpty() && !formula.isEmpty())
        table.note(Tr::tr("The formula \"%1\" cannot be rolled here.").arg(formula.left(60)));
}

ImportedTable foundryTable(const QJsonObject& json) {
    ImportedTable table{.title = foundryWords(json["name"]), .about = foundryWords(json["description"])};
    table.once = !json["replacement"].toBool(true);
    for (const auto& result : json["results"].toArray())
        table.rows.append(result.isObject() ? foundryRow(result.toObject())
                                            : ImportedRow{.cells = {foundryWords(result)}});
    const auto lacksRange = [](const ImportedRow& row) { return row.rolls.isEmpty(); };
    if (std::ranges::all_of(table.rows, lacksRange)) {
        shareOutFaces(table);
        return table;
    }
    for (qsizetype i = 0; i < table.rows.size(); ++i) {
        table.rows[i].count = 1;
        if (lacksRange(table.rows[i]))
            table.leftOut.append(Tr::tr("result %1 was left out: its range is not two whole numbers").arg(i + 1));
    }
    table.rows.removeIf(lacksRange);
    if (std::ranges::any_of(table.rows, [](const ImportedRow& row) { return row.cells.size() > 1; }))
        table.columns = {Tr::tr("Result"), Tr::tr("Description")};
    const QString formula = withoutDebris(json["formula"].toString()).trimmed();
    readFormula(table, formula);
    settleDice(table, {.near = formula});
    return table;
}

void gatherFoundryTables(const QJsonValue& json, QList<ImportedTable>& tables) {
    if (!json["results"].toArray().isEmpty()) {
        tables.append(foundryTable(json.toObject()));
        return;
    }
    for (const auto& item : json.toArray())
        gatherFoundryTables(item, tables);
    for (const auto& item : json.toObject())
        gatherFoundryTables(item, tables);
}

QJsonArray jsonDocuments(const QString& text) {
    static const QRegularExpression wrapping(R"((?m)^\s*+(?:```\w*|//.*)$)");
    static const QRegularExpression nextDocument(R"(\}\n(?=\{))");
    const QByteArray bytes = ('[' + QString(text).remove(wrapping).replace(nextDocument, "},\n") + ']').toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull()) {
        throw Refusal(Tr::tr("the JSON is broken at line %1: %2")
                          .arg(QString::number(bytes.left(error.offset).count('\n') + 1), error.errorString()));
    }
    return document.array();
}

} // namespace

bool looksLikeJson(const QString& text) {
    static const QRegularExpression start(R"(\A(?:\s*+(?:```\w*|//.*)\n){0,9}\s*+(?:\[[\s\[]*+)?(?:\{\s*+["}]|\]))");
    return text.contains(start);
}

QList<ImportedTable> foundryTables(const QString& text) {
    QList<ImportedTable> tables;
    gatherFoundryTables(jsonDocuments(text), tables);
    if (tables.isEmpty())
        throw Refusal(Tr::tr("this JSON is no Foundry VTT roll table: it has no list of \"results\""));
    return tables;
}

} // namespace vedette
