#include "ui/shell/option_fields.h"

#include "core/base/tr.h"
#include "ui/desk/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace vedette::ui {
namespace {

std::pair<QWidget*, std::function<QString()>> makeOptionEditor(const PackOption& option, const QString& value) {
    switch (option.type) {
    case PackOption::Type::Flag: {
        auto* tick = new QCheckBox;
        tick->setChecked(value == "1");
        return {tick, [tick] { return tick->isChecked() ? "1" : "0"; }};
    }
    case PackOption::Type::Number: {
        auto* number = new QSpinBox;
        number->setRange(option.least, option.most);
        number->setValue(value.toInt());
        return {number, [number] { return QString::number(number->value()); }};
    }
    case PackOption::Type::Choice: {
        auto* list = new QComboBox;
        for (const PackOption::Choice& choice : option.choices)
            list->addItem(choice.label, choice.value.toString());
        list->setCurrentIndex(std::max(0, list->findData(value)));
        return {list, [list] { return list->currentData().toString(); }};
    }
    case PackOption::Type::Text:
        break;
    }
    auto* line = new QLineEdit(value);
    return {line, [line] { return line->text(); }};
}

} // namespace

OptionFields::OptionFields(const QList<PackOption>& options, const QMap<QString, QString>& values) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(12);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    for (const PackOption& option : options) {
        const QString value = values.value(option.id, option.usual.toString());
        const auto [editor, read] = makeOptionEditor(option, value);
        editor->setAccessibleName(option.title);
        fields_.append({option.id, value, read});

        auto* words = new QVBoxLayout;
        words->setSpacing(1);
        const QString mark =
            option.origin == Origin::StandIn ? Tr::tr("(The usual value is our stand-in.)") : QString();
        for (QLabel* label : {plainLabel(option.title), plainLabel((option.about + u' ' + mark).trimmed(), "muted")}) {
            label->setWordWrap(true);
            words->addWidget(label);
        }
        const int row = static_cast<int>(fields_.size()) - 1;
        grid->addLayout(words, row, 0);
        grid->addWidget(editor, row, 1, Qt::AlignVCenter);
        if (option.about.isEmpty() && mark.isEmpty())
            words->itemAt(1)->widget()->hide();
    }
}

QMap<QString, QString> OptionFields::changed() const {
    QMap<QString, QString> values;
    for (const Field& field : fields_) {
        if (field.read() != field.first)
            values.insert(field.id, field.read());
    }
    return values;
}

} // namespace vedette::ui
