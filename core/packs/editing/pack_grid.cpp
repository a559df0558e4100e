#include "core/packs/editing/pack_grid.h"

#include "core/base/enum_names.h"
#include "core/base/refusal.h"
#include "core/base/tr.h"

#include <QHash>

#include <algorithm>

namespace vedette {
namespace {

using TomlType = TomlValue::Type;

QString cellTextOf(const TomlValue* value) {
    if (value == nullptr)
        return {};
    if (value->type == TomlType::Flag)
        return value->text == u"true" ? "yes" : "no";
    QStringList items;
    for (const TomlValue& item : value->children)
        items.append(item.text);
    return value->type == TomlType::List ? items.join(", ") : value->text;
}

Origin originWithin(const TomlValue& value, Origin around) {
    return enumNamed<Origin>(tomlText(value, "origin")).value_or(around);
}

int lastLineOf(const TomlValue& value) {
    return value.children.empty() || value.isInline ? value.end.line : lastLineOf(value.children.back());
}

QString headingOfKey(const QString& key) {
    static const QHash<QString, const char*> names{{"roll", QT_TRANSLATE_NOOP("Vedette", "Roll")},
                                                   {"text", QT_TRANSLATE_NOOP("Vedette", "Result")},
                                                   {"then", QT_TRANSLATE_NOOP("Vedette", "Then roll on")},
                                                   {"count", QT_TRANSLATE_NOOP("Vedette", "Cards")},
                                                   {"also", QT_TRANSLATE_NOOP("Vedette", "Also spelt")}};
    return names.contains(key) ? Tr::tr(names[key]) : key.left(1).toUpper() + key.mid(1).replace(u'_', u' ');
}

class GridGatherer {
public:
    explicit GridGatherer(const PackText& pack) : pack_(pack), origin_(originWithin(*pack.find({}), Origin::Mine)) {}

    QList<PackGrid> grids() {
        addRolled("table", "rows", PackGrid::Kind::Table);
        addRolled("deck", "cards", PackGrid::Kind::Deck);
        addUnits("unit_type", Tr::tr("Unit types"), {"name", "category", "points"});
        addUnits("unit_trait", Tr::tr("Unit traits"), {"name", "rule", "points"});
        PackGrid standIns{.kind = PackGrid::Kind::StandIns,
                          .title = Tr::tr("Other stand-ins"),
                          .keys = {"", "", "value"},
                          .headings = {Tr::tr("Rule"), Tr::tr("Setting"), Tr::tr("Value")},
                          .origin = Origin::StandIn};
        for (const TomlValue& section : pack_.find({})->children) {
            if (!QStringList{"table", "deck", "unit_type", "unit_trait"}.contains(section.key))
                gatherStandIns(standIns, section, {section.key}, headingOfKey(section.key), std::nullopt);
        }
        if (!standIns.rows.isEmpty())
            grids_.append(standIns);
        return grids_;
    }

private:
    void addRolled(const QString& section, const QString& rows, PackGrid::Kind kind) {
        for (int i = 0; const TomlValue* owner = pack_.find({section, QString::number(i)}); ++i) {
            PackGrid grid{.kind = kind, .title = tomlText(*owner, "title"), .owner = {section, QString::number(i)}};
            grid.title = grid.title.isEmpty() ? tomlText(*owner, "id") : grid.title;
            grid.list = grid.owner + TomlPath{rows};
            grid.origin = originWithin(*owner, origin_);
            grid.firstLine = owner->begin.line;
            grid.lastLine = lastLineOf(*owner);
            addColumn(grid, kind == PackGrid::Kind::Deck ? "count" : tomlChild(owner, "dice") ? "roll" : "weight");
            const TomlValue* columns = tomlChild(owner, "columns");
            for (size_t column = 0;
                 columns != nullptr && columns->children.size() > 1 && column < columns->children.size(); ++column) {
                grid.keys.append("cells");
                grid.headings.append(columns->children[column].text);
            }
            if (!grid.keys.contains("cells"))
                addColumn(grid, "text");
            addRows(grid);
        }
    }

    void addUnits(const QString& section, const QString& title, const QStringList& keys) {
        const TomlValue* list = pack_.find({section});
        if (list == nullptr || list->children.empty())
            return;
        PackGrid grid{.kind = PackGrid::Kind::Units,
                      .title = title,
                      .list = {section},
                      .origin = origin_,
                      .firstLine = list->children.front().begin.line,
                      .lastLine = lastLineOf(*list)};
        for (const QString& key : keys)
            addColumn(grid, key);
        addRows(grid);
    }

    static void addColumn(PackGrid& grid, const QString& key) {
        if (!grid.keys.contains(key) && grid.keys.size() < import_limits::columns + 10) {
            grid.keys.append(key);
            grid.headings.append(headingOfKey(key));
        }
    }

    void addRows(PackGrid& grid) {
        const TomlValue* list = pack_.find(grid.list);
        if (list == nullptr || list->type != TomlType::List)
            return;
        for (const TomlValue& item : list->children) {
            for (const TomlValue& field : item.children) {
                if (item.type == TomlType::Table && fitsInCell(field) && field.key != u"origin" &&
                    field.key != u"cells")
                    addColumn(grid, field.key);
            }
        }
        for (const TomlValue& item : list->children) {
            PackGrid::Row row{.path = grid.list + TomlPath{QString::number(grid.rows.size())},
                              .origin = originWithin(item, grid.origin),
                              .firstLine = item.begin.line,
                              .lastLine = lastLineOf(item)};
            for (qsizetype column = 0; column < grid.keys.size(); ++column)
                row.cells.append(cellOf(grid, item, row.path, column));
            grid.rows.append(row);
        }
        grids_.append(grid);
    }

    static PackGrid::Cell cellOf(const PackGrid& grid, const TomlValue& item, const TomlPath& row, qsizetype column) {
        const QString& key = grid.keys[column];
        const TomlValue* cells = tomlChild(&item, "cells");
        if (key == u"cells" || (key == u"text" && cells != nullptr)) {
            const QString place = QString::number(column - 1);
            return {row + TomlPath{"cells", place}, cellTextOf(tomlChild(cells, place))};
        }
        const QString text =
            key == u"text" && item.type != TomlType::Table ? item.text : cellTextOf(tomlChild(&item, key));
        return {row + TomlPath{key}, text.isEmpty() && (key == u"count" || key == u"weight") ? "1" : text};
    }

    void gatherStandIns(PackGrid& grid, const TomlValue& value, const TomlPath& path, QString rule,
                        std::optional<Origin> origin) {
        static const QStringList wording{"id",    "title", "about",   "origin", "name",
                                         "setup", "label", "choices", "min",    "max"};
        if (tomlChild(&value, "origin") != nullptr)
            origin = originWithin(value, origin_);
        QString name = value.type == TomlType::Table && path.size() > 1 ? value.key : QString();
        for (const char* key : {"id", "label", "name", "title"})
            name = tomlText(value, key).isEmpty() ? name : tomlText(value, key);
        if (!name.isEmpty())
            rule = path.size() <= 2 && !tomlText(value, "title").isEmpty() ? name : rule + ": " + name;
        for (size_t i = 0; i < value.children.size(); ++i) {
            const TomlValue& child = value.children[i];
            const TomlPath place = path + TomlPath{value.type == TomlType::List ? QString::number(i) : child.key};
            if (wording.contains(child.key))
                continue;
            if (!fitsInCell(child))
                gatherStandIns(grid, child, place, rule, origin);
            else if (value.type == TomlType::Table && origin && origin != Origin::Published)
                grid.rows.append({path,
                                  {{{}, rule}, {{}, headingOfKey(child.key)}, {place, cellTextOf(&child)}},
                                  *origin,
                                  child.begin.line,
                                  child.end.line});
        }
    }

    const PackText& pack_;
    Origin origin_;
    QList<PackGrid> grids_;
};

} // namespace

bool fitsInCell(const TomlValue& value) {
    return value.type != TomlType::Table && std::ranges::all_of(value.children, [](const TomlValue& item) {
               return item.type != TomlType::Table && item.type != TomlType::List;
           });
}

QList<PackGrid> gridsOfPack(const PackText& pack) {
    return GridGatherer(pack).grids();
}

ImportedTable rollsOfGrid(const PackGrid& grid, const PackText& pack) {
    ImportedTable table{.dice = tomlText(*pack.find(grid.owner), "dice"), .isDeck = grid.keys.first() != u"roll"};
    for (const PackGrid::Row& row : grid.rows) {
        const QString& first = row.cells.first().text;
        table.rows.append(ImportedRow{.count = std::max(1, first.toInt())});
        try {
            table.rows.last().rolls = table.isDeck ? QList<RollRange>() : parseRollRanges(first);
        } catch (const Refusal&) {
            continue;
        }
    }
    return table;
}

} // namespace vedette
