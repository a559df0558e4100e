#include "ui/terrain/typed_pieces.h"

#include "ui/desk/desk.h"
#include "ui/terrain/map_canvas.h"

namespace vedette::ui {

void askWhereToPlace(MapCanvas& canvas, const TerrainKind& kind) {
    const bool isLine = kind.form() == PieceForm::Line;
    canvas.desk().ask(TextPrompt{.words = isLine ? Tr::tr("Through which squares does the %1 run?").arg(kind.one)
                                                 : Tr::tr("In which square does the %1 go?").arg(kind.one),
                                 .example = isLine ? "A2; C3; F2" : "C3",
                                 .entered = [&canvas, kind, isLine](const QString& typed) {
                                     placePiece(canvas, kind, {{isLine ? "points" : "at", typed}});
                                 }});
}

void placePiece(MapCanvas& canvas, const TerrainKind& kind, Arguments where, bool keepTool) {
    where.set("kind", kind.id);
    if (kind.symbol != MapSymbol::Label)
        return canvas.add({"add-piece", where}, keepTool);
    canvas.desk().ask(TextPrompt{.words = Tr::tr("What does the label say?"),
                                 .entered = [&canvas, where, keepTool](const QString& words) {
                                     Arguments labelled = where;
                                     labelled.set("label", words);
                                     labelled.set("label", labelled.label("label"));
                                     canvas.add({"add-piece", labelled}, keepTool);
                                 }});
}

} // namespace vedette::ui
