#include "core/packs/pack_parser.h"

#include "core/base/tr.h"
#include "core/packs/pack_reading.h"
#include "core/packs/sections.h"

namespace vedette {
namespace {

QList<PackNode> headItems(const PackNode& list, int most) {
    const QList<PackNode> items = list.items();
    if (items.size() > most)
        items[most].fault(Tr::tr("\"%1\" is past its limit of %2 here").arg(list.key(), QString::number(most)));
    return items.mid(0, most);
}

PackOption readPackOption(const PackNode& node, QStringList& taken) {
    constexpr int largest = 1'000'000;
    PackOption option{.id = node["id"].uniqueId(taken)};
    if (option.id.contains(u'-'))
        node["id"].fault(Tr::tr("an option's id is a name in expressions, so write _ in place of -"));
    option.title = node["title"].text(option.id);
    option.about = node["about"].text({});
    option.atSetup = node["setup"].flag(false);
    option.origin = node.origin();
    for (const PackNode& choice : headItems(node["choices"], 200)) {
        const Value value = (choice.isTable() ? choice["value"] : choice).value();
        option.choices.append({value, choice.isTable() ? choice["label"].text(value.toString()) : value.toString()});
    }

    const PackNode usual = node["default"];
    if (!option.choices.isEmpty()) {
        option.type = PackOption::Type::Choice;
    } else if (!usual || usual.isFlag()) {
        option.type = PackOption::Type::Flag;
    } else if (usual.value().isText()) {
        option.type = PackOption::Type::Text;
    } else {
        option.type = PackOption::Type::Number;
        option.least = node["min"].integer(-largest, largest, usual.value().number() < 0 ? -largest : 0);
        option.most = node["max"].integer(option.least, largest, largest);
    }
    option.usual = option.choices.value(0).value;
    if (usual)
        usual.attempt([&] { option.usual = option.read(usual.value().toString()); });
    return option;
}

void readPackHead(const PackNode& root, Pack& pack) {
    pack.id = root["id"].id();
    pack.title = root["title"].text(pack.id);
    pack.about = root["about"].text({});
    pack.credit = root["credit"].text({});
    pack.origin = root.origin();
    if (const PackNode measure = root["measure"])
        pack.measure = measure.choice(Measure::Inches);

    QStringList sideIds;
    for (const PackNode& side : headItems(root["side"], 32)) {
        const QString id = side["id"].uniqueId(sideIds);
        pack.sides.append({id, side["name"].text(id)});
    }
    QStringList optionIds;
    for (const PackNode& option : headItems(root["option"], 100))
        pack.options << readPackOption(option, optionIds);
    if (const PackNode preset = root["preset"]) {
        pack.preset = {preset["title"].text(pack.title), preset["about"].text(pack.about), preset["with"].texts(),
                       preset["order"].integer(0, 1000, 100)};
    }
}

// False if the rest of the pack cannot be judged.
bool readPackNeeds(const PackNode& root, Pack& pack, const PackFinder& find) {
    const PackNode format = root["format"];
    if (!format) {
        root.fault(Tr::tr("a pack starts with the line: format = %1").arg(packFormat));
    } else if (const int number = format.integer(1, std::numeric_limits<int>::max()); number > packFormat) {
        format.fault(Tr::tr("this pack has format %1, from a newer Vedette; this one reads up to format %2")
                         .arg(number)
                         .arg(packFormat));
        return false;
    }
    for (const PackNode& required : headItems(root["requires"], 49)) {
        const qsizetype faults = required.faultCount();
        pack.required << required.id();
        if (required.faultCount() == faults)
            required.attempt([&] { pack.requiredPacks << find(pack.required.last()); });
    }
    return pack.requiredPacks.size() == pack.required.size();
}

} // namespace

PackPointer ParsedPack::sound() const {
    QStringList lines;
    for (const PackFault& fault : faults)
        lines << fault.toString();
    if (!lines.isEmpty())
        throw Refusal(lines.join(u'\n'));
    return pack;
}

ParsedPack parsePack(const QString& text, const QString& file, const PackFinder& find) {
    const auto pack = std::make_shared<Pack>();
    pack->text = text;
    pack->file = file;
    const auto parsed = parseToml(text, file);
    if (const auto* fault = std::get_if<PackFault>(&parsed))
        return {pack, {*fault}};

    const auto& document = std::get<TomlValue>(parsed);
    PackReading reading{.file = file};
    const PackNode root(reading, document);
    if (readPackNeeds(root, *pack, find)) {
        readPackHead(root, *pack);
        for (const Pack* inScope : pack->scope()) {
            for (const PackOption& option : inScope->options)
                reading.optionIds << option.id;
        }
        for (const auto read : {readTables, readArmyRules, readTerrainRules, readCommandRules, readDealRules,
                                readArrivalRules, readEventRules})
            root.attempt([&] { read(root, *pack); });
        reading.reportUnread(document);
    }
    std::ranges::stable_sort(reading.faults, {}, &PackFault::place);
    return {pack, reading.faults};
}

} // namespace vedette
