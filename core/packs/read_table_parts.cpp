#include "core/packs/read_table_parts.h"

#include "core/base/tr.h"

#include <algorithm>

namespace vedette {
namespace {

QString checkedValueName(const PackNode& node, const QString& name) {
    node.attempt([&] {
        const Expression alone = Expression::parse(name);
        if (alone.names() != QStringList{alone.toString()})
            throw Refusal(Tr::tr("\"%1\" cannot be a name; use letters, digits and \"_\"").arg(name));
    });
    return name.toLower();
}

// An inline table within a row reads as dotted names: assume = { commander.attack_value = 0 }.
void readDottedValues(const PackNode& node, const QString& name, Values& values) {
    if (!node.isTable()) {
        values.insert(checkedValueName(node, name), node.value());
        return;
    }
    for (const PackNode& entry : node.entries())
        readDottedValues(entry, name + u'.' + entry.key(), values);
}

RollInput::Choice readInputChoice(const PackNode& node) {
    if (!node.isTable())
        return {node.value(), node.text()};
    const Value value = node["value"].value();
    return {value, node["label"].text(value.toString())};
}

QList<Phrase> readRowCells(const PackNode& row, qsizetype columns, const QStringList& names) {
    const PackNode cells = row["cells"];
    const PackNode text = row["text"];
    if (!cells)
        return {(text || !row["value"] ? text : row["value"]).phrase(names)};
    if (text)
        text.fault(Tr::tr("a row has either \"text\" or \"cells\", not both"));
    QList<Phrase> phrases;
    for (const PackNode& cell : cells.items())
        phrases.append(cell.phrase(names));
    if (phrases.size() != std::max<qsizetype>(columns, 1))
        cells.fault(Tr::tr("this row has %1 cells, but \"columns\" names %2").arg(phrases.size()).arg(columns));
    return phrases;
}

} // namespace

QList<RollRange> readRollRanges(const PackNode& node) {
    QList<RollRange> ranges;
    for (const PackNode& item : node.isList() ? node.items() : QList{node}) {
        const qsizetype faults = item.faultCount();
        const QString text = item.text();
        if (item.faultCount() == faults)
            item.attempt([&] { ranges += parseRollRanges(text); });
    }
    if (node.isList() && node.items().isEmpty())
        node.fault(Tr::tr("this list of rolls is empty"));
    return ranges;
}

QList<Modifier> readModifiers(const PackNode& list, const QStringList& names) {
    QList<Modifier> modifiers;
    for (const PackNode& node : list.items()) {
        const Modifier modifier{.label = node["label"] ? node["label"].phrase(names) : Phrase(),
                                .when = node["when"].condition(names),
                                .value = node["value"].expression(names)};
        if (modifier.value.hasDice() || std::ranges::any_of(modifier.label.expressions(), &Expression::hasDice))
            node.fault(Tr::tr("a modifier cannot roll dice; put them in the roll itself"));
        node.origin();
        modifiers.append(modifier);
    }
    return modifiers;
}

QList<RollInput> readRollInputs(const PackNode& owner, Values& assumed) {
    for (const PackNode& entry : owner["assume"].entries())
        readDottedValues(entry, entry.key(), assumed);
    QList<RollInput> inputs;
    for (const PackNode& node : owner["inputs"].items()) {
        RollInput input{.name = checkedValueName(node["name"], node["name"].text())};
        input.title = node["title"].text(input.name);
        for (const PackNode& choice : node["choices"].items())
            input.choices.append(readInputChoice(choice));
        Value usual = input.choices.isEmpty() ? Value(0) : input.choices.first().value;
        if (const PackNode given = node["default"])
            given.attempt([&] { usual = input.read(given.text()); });
        assumed.insert(input.name, usual);
        inputs.append(input);
    }
    return inputs;
}

TableRow readRowFace(const PackNode& node, qsizetype columns, const QStringList& names) {
    if (!node.isTable())
        return {.cells = {node.phrase(names)}, .origin = node.origin()};
    TableRow row{.origin = node.origin(), .then = node["then"].texts()};
    const PackNode sets = node["set"];
    QStringList rowNames = names;
    if (const PackNode value = node["value"])
        row.values.insert("value", value.value());
    for (const PackNode& entry : node.otherEntries()) {
        if (!QStringList{"text", "cells", "set"}.contains(entry.key()))
            row.values.insert(entry.key(), entry.value());
    }
    rowNames += row.values.keys();
    for (const PackNode& entry : sets.entries())
        row.sets.append({checkedValueName(entry, entry.key()), entry.expression(rowNames)});
    row.cells = readRowCells(node, columns, rowNames);
    return row;
}

} // namespace vedette
