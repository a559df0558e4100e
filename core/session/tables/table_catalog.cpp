#include "core/session/tables/table_catalog.h"

#include "core/army/armies.h"
#include "core/base/spelling.h"
#include "core/base/tr.h"

#include <QSet>

#include <algorithm>

namespace vedette {
namespace {

Names namesForTables(const CatalogEntry& entry, const Session& session) {
    Values unset;
    for (const TableScope::Source& source : entry.scope.sources) {
        for (const QString& name : source.rules->rememberedNames())
            unset.insert(name, 0);
    }
    return namesAssuming(session.names(), unset);
}

class InputCollector {
public:
    InputCollector(const TableScope& scope, Names game) : scope_(scope), game_(std::move(game)) {}

    void collect(const Rollable& top) {
        waiting_ = {top};
        seen_ = {top.key()};
        while (!waiting_.isEmpty()) {
            const Rollable source = waiting_.takeFirst();
            if (source.table)
                collectTable(source);
            else if (source.check)
                collectCheck(*source.check);
            else
                collectDeck(source);
        }
    }

    QList<CatalogInput> inputs;

private:
    void collectTable(const Rollable& source) {
        const Table& table = *source.table;
        begin(table.inputs, table.assumed, table.modifiers);
        use(table.dice);
        for (const TableRow& row : table.rows)
            collectRow(row, source);
    }

    void collectCheck(const Check& check) {
        begin(check.inputs, check.assumed, check.modifiers);
        use(check.roll);
        use(check.passes.value_or(Expression()));
    }

    void collectDeck(const Rollable& source) {
        assumed_ = {};
        for (const Deck::Card& card : source.deck->cards)
            collectRow(card.face, source);
    }

    void begin(const QList<RollInput>& declared, const Values& assumed, const QList<Modifier>& modifiers) {
        assumed_ = assumed;
        for (const RollInput& input : declared)
            add(input);
        for (const Modifier& modifier : modifiers) {
            use(modifier.value);
            use(modifier.when.value_or(Expression()));
            for (const Expression& expression : modifier.label.expressions())
                use(expression);
        }
    }

    void collectRow(const TableRow& row, const Rollable& source) {
        for (const auto& [name, expression] : row.sets)
            use(expression, row.values);
        for (const Phrase& cell : row.cells) {
            for (const Expression& expression : cell.expressions())
                use(expression, row.values);
        }
        for (const QString& id : row.then) {
            if (const Rollable next = scope_.follow(id, source.pack); !seen_.contains(next.key())) {
                seen_.insert(next.key());
                waiting_.append(next);
            }
        }
    }

    void use(const Expression& expression, const Values& own = {}) {
        for (const QString& name : expression.names()) {
            if (name == u"total" || own.contains(name) || game_(name))
                continue;
            const QString words = QString(name).replace(u'.', u' ').replace(u'_', u' ');
            add({.name = name, .title = words.left(1).toUpper() + words.mid(1)});
        }
    }

    void add(const RollInput& input) {
        if (std::ranges::count(inputs, input.name, &CatalogInput::name) == 0)
            inputs.append({input, game_(input.name).value_or(assumed_.value(input.name))});
    }

    const TableScope& scope_;
    Names game_;
    Values assumed_;
    QList<Rollable> waiting_;
    QSet<QString> seen_;
};

const Side* sideRolling(const Session& session, SideId given) {
    const Collection<Side>& sides = session.armies->sides;
    if (given)
        return sides.find(given);
    const auto found = std::ranges::find(sides, session.names()("side").value_or(Value()).toString(), &Side::key);
    return found == sides.end() ? nullptr : &*found;
}

} // namespace

QList<CatalogEntry> tableCatalog(const Rulebook& rules) {
    QList<CatalogEntry> entries;
    for (const PackPointer& pack : rules.packs) {
        TableScope scope;
        for (const Pack* source : pack->scope())
            scope.sources.append({source->id, source->tables});
        for (const Table& table : pack->tables->tables)
            entries.append({{.pack = pack->id, .table = &table}, scope, pack->title});
        for (const Check& check : pack->tables->checks)
            entries.append({{.pack = pack->id, .check = &check}, scope, pack->title});
        for (const Deck& deck : pack->tables->decks)
            entries.append({{.pack = pack->id, .deck = &deck}, scope, pack->title});
    }
    return entries;
}

CatalogEntry catalogEntry(const Rulebook& rules, const QString& what, const QString& typed) {
    QList<CatalogEntry> entries = tableCatalog(rules);
    entries.removeIf([&](const CatalogEntry& entry) {
        return what != (entry.table ? "table" : entry.deck ? "deck" : "check");
    });
    QStringList ids;
    for (const CatalogEntry& entry : std::as_const(entries)) {
        if (typed == entry.key() || typed == entry.id())
            return entry;
        ids.append(entry.id());
    }
    for (const CatalogEntry& entry : std::as_const(entries)) {
        if (!folded(typed).isEmpty() && folded(typed) == folded(entry.title()))
            return entry;
    }
    throw Refusal(Tr::tr("this game has no %1 \"%2\"%3").arg(what, typed, suggestion(typed, ids)));
}

QList<CatalogInput> inputsOf(const CatalogEntry& entry, const Session& session) {
    InputCollector collector(entry.scope, namesForTables(entry, session));
    collector.collect(entry);
    return collector.inputs;
}

ConsultationRequest requestFor(const CatalogEntry& entry, const Session& session, const QMap<QString, QString>& typed,
                               const Values& known, SideId side) {
    ConsultationRequest request{.context = {.key = entry.key()}, .column = typed.value("column").trimmed()};
    Values values = known;
    if (const Side* rolling = sideRolling(session, side)) {
        request.context.side = rolling->id;
        request.sideNames = {rolling->key, rolling->name};
        values.insert("side", rolling->key);
    }
    QStringList allowed{"modifier", "column"};
    for (const CatalogInput& input : inputsOf(entry, session)) {
        allowed.append(input.name);
        values.insert(input.name, typed.contains(input.name) ? input.read(typed[input.name])
                                                             : values.value(input.name, input.usual));
    }
    for (const QString& name : typed.keys()) {
        if (!allowed.contains(name))
            throw Refusal(Tr::tr("%1 takes no \"%2\"%3").arg(entry.title(), name, suggestion(name, allowed)));
    }
    request.context.names = namesFrom(values, namesForTables(entry, session));
    if (const QString modifier = typed.value("modifier").trimmed(); !modifier.isEmpty()) {
        try {
            request.context.modifier = Expression::parse(modifier).evaluate(request.context.names).number();
        } catch (const Refusal&) {
            throw Refusal(Tr::tr("the modifier \"%1\" should be a number, such as +2 or -1").arg(modifier));
        }
    }
    return request;
}

} // namespace vedette
