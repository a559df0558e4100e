// The table on the screen: its zoom, what is selected, and the tool in hand.
#pragma once

#include "core/session/action.h"
#include "ui/terrain/map_picture.h"
#include "ui/terrain/map_tool.h"

#include <QWidget>

#include <optional>

namespace vedette::ui {

class Desk;

class MapCanvas : public QWidget {
    Q_OBJECT

public:
    explicit MapCanvas(Desk& desk);

    Desk& desk() const { return desk_; }
    /// The game's, whatever a gesture is showing.
    const Terrain& terrain() const;
    /// Ends any gesture, and lets go of pieces that are gone.
    void followGame();

    MapView view() const;
    QPointF toScreen(QPointF point) const { return view().toScreen().map(point); }
    /// So many pixels at the player's text size, in millimetres of table.
    double pixels(double count) const;
    void zoomBy(double factor) { zoomAbout(factor, rect().center()); }
    void showWholeTable();
    bool isZoomed() const { return zoom_ > 1; }

    const QList<PieceId>& selection() const { return selection_; }
    void select(const QList<PieceId>& ids);
    /// Null unless just one is selected.
    const Piece* onlySelected() const;
    /// The topmost, or failing that the nearest within a few pixels. Null if there is none.
    const Piece* pieceAt(QPointF point) const;
    /// Whether the selected area shows the points of its outline. A line always does.
    bool isReshaping() const { return reshaping_; }
    void setReshaping(bool on);

    const ToolChoice& toolChoice() const { return choice_; }
    void useTool(const ToolChoice& choice);
    const MapTool& tool() const { return *tool_; }
    bool snaps() const { return snaps_; }
    void setSnapping(bool on);
    /// An inch, or two centimetres: the step of snapping and of nudging.
    double step() const;
    /// On the table, and on the nearest step if snapping is on.
    QPointF snapped(QPointF point) const;
    double brush() const { return brush_; }
    void setBrush(double millimetres);

    /// Shows the pieces as `moved` has them, until the gesture ends. `rough` does the same to a picture of them, which
    /// serves when there are too many to draw for each frame.
    void preview(const Terrain& moved, const QList<PieceId>& lifted, const QTransform& rough = {});
    void endPreview();
    /// Sends an action that adds pieces, selects them, and takes up the select tool unless told to keep this one.
    void add(const Action& action, bool keepTool = false);

signals:
    /// The selection, the tool, or how it is set.
    void stateChanged();
    void hintChanged();
    void menuWanted(QPoint onScreen);
    /// A piece that has no outline was double-clicked.
    void labelWanted();
    void nudged(QPointF by);

private:
    struct Preview {
        Terrain moved;
        QList<PieceId> lifted;
        QTransform rough;
        QImage picture;
    };

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void paintPreview(QPainter& painter, const MapView& view);
    void handToTool(void (MapTool::*handle)(const MapPointer&), const QMouseEvent& event);
    void zoomAbout(double factor, QPointF onScreen);
    void panBy(QPointF onScreen);
    void stepBack();

    Desk& desk_;
    MapPicture picture_;
    std::optional<Preview> preview_;
    double zoom_ = 1;
    QPointF pan_; ///< from the table's middle to the view's, in millimetres

    QList<PieceId> selection_;
    bool reshaping_ = false;
    bool snaps_ = false;
    double brush_ = 76.2;
    ToolChoice choice_;
    std::shared_ptr<MapTool> tool_; ///< shared with the event in hand, as a tool may put itself down

    QPointF pressedAt_;
    QPointF lastSeenAt_;
    bool dragged_ = false;
};

} // namespace vedette::ui
