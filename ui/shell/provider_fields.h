// A list to pick from for each role that more than one of a game's packs offers.
#pragma once

#include "core/packs/rulebook.h"

#include <QWidget>

class QComboBox;

namespace vedette::ui {

class ProviderFields : public QWidget {
public:
    explicit ProviderFields(const Rulebook& rules);

    /// Each role that the player gave to another pack, and that pack's id.
    QMap<QString, QString> changed() const;

private:
    struct Field {
        QString role;
        QString first;
        QComboBox* list;
    };
    QList<Field> fields_;
};

} // namespace vedette::ui
