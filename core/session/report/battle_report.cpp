#include "core/session/report/battle_report.h"

#include "core/army/armies.h"
#include "core/base/spelling.h"
#include "core/events/battle.h"
#include "core/session/forces/army_lists.h"
#include "core/session/now.h"
#include "core/session/report/log_figures.h"
#include "core/session/report/log_story.h"
#include "core/session/report/log_words.h"
#include "core/session/session.h"
#include "core/terrain/terrain.h"

#include <QHash>

#include <algorithm>

namespace vedette {
namespace {

using Block = ReportBlock::Type;

void addReportItems(Report& report, const QString& heading, const QStringList& items) {
    if (!items.isEmpty())
        report.blocks.append({Block::Heading, heading});
    for (const QString& item : items)
        report.blocks.append({Block::Item, item});
}

QString reportSubtitle(const Session& session) {
    QStringList names;
    for (const Side& side : session.armies->sides)
        names.append(side.name);
    const QString sides = names.size() == 2 ? Tr::tr("%1 against %2").arg(names[0], names[1]) : listInWords(names);
    const int turns = session.battle->turn;
    if (turns == 0)
        return Tr::tr("%1, before the battle").arg(sides);
    const QString length = turns == 1 ? Tr::tr("1 turn") : Tr::tr("%1 turns").arg(turns);
    return (session.battle->ended ? Tr::tr("%1, in %2") : Tr::tr("%1, %2 so far")).arg(sides, length);
}

ReportBlock commanderItem(const Command& command, int depth) {
    QStringList about = command.traits.values();
    for (auto rating = command.ratings.begin(); rating != command.ratings.end(); ++rating) {
        if (rating->isTrue())
            about.append(QString(rating.key()).replace(u'_', u' ') + u' ' + rating->toString());
    }
    if (command.fate != Fate::Well)
        about.append(command.fate == Fate::Wounded  ? Tr::tr("wounded")
                     : command.fate == Fate::Killed ? Tr::tr("killed")
                                                    : Tr::tr("removed"));
    const bool named = !command.leader.isEmpty();
    return {.type = Block::Item,
            .text = named && !command.name.isEmpty() ? command.name : command.level,
            .lead = named ? command.leader + u',' : command.name + u',',
            .aside = about.join(", "),
            .depth = depth};
}

void addCommanders(Report& report, const Armies& armies, SideId side) {
    QHash<CommandId, QList<const Command*>> juniors;
    for (const Command& command : armies.commands) {
        if (command.side == side)
            juniors[armies.commands.find(command.parent) ? command.parent : CommandId{}].append(&command);
    }
    if (!juniors.isEmpty())
        report.blocks.append({.type = Block::Paragraph, .lead = Tr::tr("Commanders")});
    QList<std::pair<const Command*, int>> waiting;
    const auto takeJuniorsOf = [&](CommandId senior, int depth) {
        const QList<const Command*> under = juniors.take(senior);
        for (auto junior = under.rbegin(); junior != under.rend(); ++junior)
            waiting.append({*junior, depth});
    };
    for (takeJuniorsOf({}, 0); !waiting.isEmpty();) {
        constexpr int deepestShown = 8;
        const auto [command, depth] = waiting.takeLast();
        report.blocks.append(commanderItem(*command, std::min(depth, deepestShown)));
        takeJuniorsOf(command->id, depth + 1);
    }
}

void addArmies(Report& report, const Session& session) {
    const Armies& armies = *session.armies;
    if (armies.units.isEmpty() && armies.commands.isEmpty())
        return;
    report.blocks.append({Block::Heading, Tr::tr("The armies")});
    const QList<ArmyList> lists = armyLists(session);
    for (const Side& side : armies.sides) {
        const auto found = std::ranges::find(lists, side.id, &ArmyList::side);
        const ArmyList list = found == lists.end() ? ArmyList{.heading = side.name} : *found;
        const qsizetype heading = report.blocks.size();
        report.blocks.append({Block::Subheading, list.heading});
        for (const ArmySection& section : list.sections) {
            if (!section.title.isEmpty())
                report.blocks.append({.type = Block::Paragraph, .lead = section.title});
            for (const ArmyLine& line : section.lines)
                report.blocks.append({Block::Item, line.text});
        }
        for (const QString& note : list.notes)
            report.blocks.append({Block::Small, note});
        addCommanders(report, armies, side.id);
        if (report.blocks.size() == heading + 1)
            report.blocks.removeLast();
    }
}

/// What the map and the lists show already is not told again.
bool belongsInStory(const LogEntry& entry) {
    return entry.turn > 0 || (entry.kind != LogKind::Army && entry.kind != LogKind::Terrain &&
                              entry.kind != LogKind::Commander && entry.kind != LogKind::Unit);
}

ReportBlock storyBlock(const LogEntry& entry) {
    if (entry.kind == LogKind::Note)
        return {Block::Note, entry.text};
    ReportBlock block{.text = entry.text, .aside = entry.working};
    if (entry.kind == LogKind::Event && !entry.result.isEmpty() && entry.text.startsWith(entry.result + ": ")) {
        block.lead = entry.result + u':';
        block.text = entry.text.mid(entry.result.size() + 2);
    }
    if (entry.source > AnswerSource::Typed)
        block.aside += (block.aside.isEmpty() ? "" : "; ") + answerSourceWords(entry.source);
    return block;
}

void addStory(Report& report, const QList<LogEntry>& story) {
    const QString* when = nullptr;
    for (const LogEntry& entry : story) {
        if (!belongsInStory(entry))
            continue;
        if (!when)
            report.blocks.append({Block::Heading, Tr::tr("The battle")});
        if (!when || *when != entry.when)
            report.blocks.append({Block::Subheading, entry.when});
        when = &entry.when;
        report.blocks.append(storyBlock(entry));
    }
}

ReportBlock unitItem(const Session& session, const Unit& unit) {
    QStringList state;
    if (unit.presence != Presence::OnTable)
        state.append(unit.presence == Presence::Awaited ? Tr::tr("not on the table") : Tr::tr("struck off"));
    for (auto counter = unit.counters.begin(); counter != unit.counters.end(); ++counter)
        state.append(QString("%1 %2").arg(counter.key(), QString::number(counter.value())));
    if (unit.outOfRange)
        state.append(Tr::tr("out of range"));
    const bool commanded = session.armies->commands.find(unit.command) != nullptr;
    return {.type = Block::Item,
            .text = state.isEmpty() ? unit.name : Tr::tr("%1: %2").arg(unit.name, state.join(", ")),
            .lead = unit.tag,
            .aside = commanded ? session.armies->nameOf({.command = unit.command}) : QString()};
}

} // namespace

Report battleReport(const Session& session, const QList<LogEntry>& story, const QList<DiceTally>& dice) {
    Report report{.title = session.setup->title, .blocks = {{Block::Subtitle, reportSubtitle(session)}}};
    if (!session.terrain->pieces.isEmpty())
        report.blocks.append({Block::Map});
    addArmies(report, session);
    addStory(report, withCorrections(story));
    addReportItems(report, Tr::tr("Victory points"), scoreInWords(session));

    QStringList luck;
    for (const SideLuck& side : luckOf(*session.armies, dice).sides) {
        if (side.side)
            luck.append(side.inWords());
    }
    addReportItems(report, Tr::tr("The dice"), luck);

    report.blocks.append({Block::Heading, Tr::tr("The rules")});
    for (const PackPointer& pack : session.rules->packs)
        report.blocks.append({.type = Block::Small, .text = pack->credit, .lead = pack->title + u'.'});
    return report;
}

Report standingReport(const Session& then, const LogEntry& entry) {
    const WhereWeWere where = whereWeStand(then);
    Report report{.title = where.heading, .blocks = {storyBlock(entry)}};
    for (const Answer& roll : entry.rolls) {
        report.blocks.append(
            {.type = Block::Item,
             .text = Tr::tr("%1: %2").arg(roll.words, roll.working.isEmpty() ? roll.result : roll.working),
             .aside = answerSourceWords(roll.source)});
    }
    addReportItems(report, Tr::tr("In force and due"), where.standing);
    if (!then.terrain->pieces.isEmpty())
        report.blocks.append({Block::Map});
    for (const Side& side : then.armies->sides) {
        const qsizetype heading = report.blocks.size();
        report.blocks.append({Block::Heading, side.name});
        for (const Unit& unit : then.armies->units) {
            if (unit.side == side.id)
                report.blocks.append(unitItem(then, unit));
        }
        addCommanders(report, *then.armies, side.id);
        if (report.blocks.size() == heading + 1)
            report.blocks.removeLast();
    }
    return report;
}

} // namespace vedette
