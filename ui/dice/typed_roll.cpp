#include "ui/dice/typed_roll.h"

#include "core/dice/bounds.h"

#include <QRegularExpression>

namespace vedette::ui {
namespace {

void requireKnownNames(const Syntax& node, const Names& names) {
    if (node.kind == Syntax::Kind::Name)
        valueOfName(node, names);
    for (const Syntax& operand : node.operands)
        requireKnownNames(operand, names);
}

} // namespace

TypedRoll::TypedRoll(const QString& text) : dice(text) {
    // Not the colon of a time of day, nor one within a text in quotes.
    static const QRegularExpression labelled(R"(^([^:"(=]+|[^:"=]+\))(?:(?<!\d):|:(?!\d\d\b)))");
    if (const auto match = labelled.match(text); match.hasMatch()) {
        label = match.captured(1).trimmed();
        dice.replace(0, match.capturedLength(), QString(match.capturedLength(), u' '));
    }
}

Expression TypedRoll::parsed(const Names& names) const {
    Expression expression = Expression::parse(dice);
    requireKnownNames(expression.syntax(), names);
    checkBeforeRolling(expression.syntax(), &names);
    return expression;
}

Action TypedRoll::action() const {
    Action roll{"roll", {{"dice", dice.trimmed()}}};
    if (!label.isEmpty())
        roll.arguments.set("label", label);
    return roll;
}

} // namespace vedette::ui
