#pragma once

class QListView;

namespace patrol::ui {

/// For a list of sentences. Each row is as tall as its wrapped text, and seconds stay on their number's line.
void wrapRows(QListView& list);

} // namespace patrol::ui
