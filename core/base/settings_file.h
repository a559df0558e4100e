// Where QSettings keeps the player's settings.
#pragma once

namespace vedette {

/// Names the application, and makes every QSettings use one JSON file that a full disk cannot empty, as it can Qt's
/// own (QTBUG-132332). Call it before any setting is read.
void useSettingsFile();

} // namespace vedette
