// The upper half of the dock: an expression, its reading in words, its odds as it is typed, and what it rolled.
#pragma once

#include "ui/desk/game_view.h"
#include "ui/dice/odds_plot.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace vedette::ui {

class BackgroundWork;
class DiceField;
class FlowLayout;

class DicePanel : public GameView {
    Q_OBJECT

public:
    /// `tableCalled` gives the title of the table that some words would find, or nothing.
    DicePanel(Desk& desk, std::function<QString(const QString&)> tableCalled);

    void beginTyping();
    void roll();
    /// Puts the chart away to leave the tables room. It comes back when the dice are next used.
    void fold(bool folded);
    /// Folds or unfolds, by the height that the tables now have to spare.
    void shareRoom(int spareHeight);

signals:
    /// Just before an action is sent.
    void rolling();
    /// What was entered is no expression, but the name of a table.
    void tableWanted(const QString& words);

private:
    struct LastRoll {
        int step = 0;
        QString dice;
        Value total;

        bool operator==(const LastRoll&) const = default;
    };

    QBoxLayout* makeHeading();
    QBoxLayout* makeEntryRow();
    QBoxLayout* makeResultRow();
    void refresh(Parts changed) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void fitTheme();
    void showFavourites();
    void toggleFavourite(const QString& text);
    void noteLatestRoll();
    /// Shows the fault instead, if it has one.
    std::optional<Expression> readField(DiceField& field);
    void readFields();
    void findOdds(const QList<Expression>& expressions);
    void showReading(const QString& words, bool isFault);
    void showOdds();

    std::function<QString(const QString&)> tableCalled_;
    DiceField* field_;
    DiceField* rival_;
    QPushButton* star_ = nullptr;
    QPushButton* compare_ = nullptr;
    QPushButton* modeButton_ = nullptr;
    FlowLayout* favourites_;
    QWidget* picture_;
    QLabel* reading_;
    Chart* chart_;
    BackgroundWork* work_;
    QLabel* result_;
    QLabel* remark_;

    OddsMode mode_ = OddsMode::Exactly;
    QList<Expression> charted_;
    Values chartedNames_;
    OddsPlot plot_;
    std::optional<LastRoll> last_;
    bool folded_ = false;
};

} // namespace vedette::ui
