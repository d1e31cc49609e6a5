<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AppearanceText</name>
    <message>
        <source>As the &amp;Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a light or a dark look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the language, from the next start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>a picture&apos;s name must end in .png or .svg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Drag</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EventText</name>
    <message>
        <source>An added guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 discovers the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 catches the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drops the chase (+%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drops the chase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 raises the alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player escapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 away, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall cuts the sight line from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sight line from %1 to %2 is clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It catches within %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sees %1 far, and %2° to either side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straight ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, tick %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HandleMaker</name>
    <message>
        <source>Set Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to set where a guard looks while it waits here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn the guard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to set the starting velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to set the goal&apos;s radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Sight Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to set how far every “%1” guard sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Sight Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to set how wide every “%1” guard sees.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sneak</name>
    <message>
        <source>wait %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tightest, at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TransformText</name>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scale the selection. Shift keeps its proportions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to rotate the selection. Ctrl inverts snapping.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::AnalysisPanel</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has changed. Wait for the new answer, and export that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the level with this answer drawn on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.svg)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::AnalysisPanels</name>
    <message>
        <source>&amp;Next Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the culprit of the next problem.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::AnalysisStatus</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this analysis until the next edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this analysis again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumes seed %1, %2 s and cells of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumes seed %1 and %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::BehaviourActions</name>
    <message>
        <source>New Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a behaviour from a single state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a copy to change, and leave this one&apos;s guards as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it another name. Its guards keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its guards take the built-in behaviour of the same name, or else classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on the clipboard, to paste into another level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the behaviour on the clipboard to this level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign to Selected Guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this behaviour to the selected guards, and to those on selected routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert to Built-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no behaviour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::BehaviourEditor</name>
    <message>
        <source>Fit Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring all the states into view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senses and Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The behaviour to edit. It follows the selected guard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No guard uses this behaviour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Used by %n guard(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is built in: an edit gives this level its own copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n state(s) cannot be reached.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>patrol::ui::CanvasView</name>
    <message>
        <source>Level canvas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ChoiceBox</name>
    <message>
        <source>Mixed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ChoiceEditor</name>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ColourEditor</name>
    <message>
        <source>Choose a colour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::CoveragePanel</name>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the colours on the canvas show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Coverage as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a row for each cell of the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Coverage as a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell lies on floor that the player can reach. Try a smaller cell size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ever seen: %1% of the floor
Mean idleness: %2 s
Worst idleness: %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idleness is the time since a place was last seen, with the guards undisturbed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at the floor, and the timeline shows when that place is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is never seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is seen %2% of the time, and is safe for up to %3 s at a stretch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of %1 s seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest time unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never seen in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::EditCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selection to the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selection, for this window or another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste at the pointer, or else where it was copied from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a copy of the selection beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected things or points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all that is neither hidden nor locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the selection, and show the level&apos;s own settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the edit again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds nothing from a level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::EntitySections</name>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n route(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n guard(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n vehicle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Safe zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n safe zone(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waypoint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n waypoint(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waypoint properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Edit Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its states, senses and motion in the behaviour editor.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::EventLog</name>
    <message>
        <source>Event log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an event to go to it and have it explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discoveries, drops, alarms and catches are listed here as they happen.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ExchangeActions</name>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring in a Tiled, LDtk or grid map, or waypoints from CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps and waypoints (%1 *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reimport &amp;Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the walls afresh from the map that this level came from. The patrols stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as Tiled Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled map (*.tmx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled JSON map (*.tmj)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export into Tiled Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Waypoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waypoints (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As &amp;Tiled Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the whole level as a new Tiled map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Into Tiled Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the routes and guards into your own Tiled map as one layer, leaving all else alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Waypoints as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write every route&apos;s waypoints as a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map cannot be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls cannot be reimported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reimport Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reimported the walls of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level cannot be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the routes and guards into %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::FieldEditor</name>
    <message>
        <source>Mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number, such as 2.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain number, such as 2.5 or 1000.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::FieldForm</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::FileCommands</name>
    <message>
        <source>Your edits could not be autosaved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an untitled level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor did not close properly. It kept your edits to %1, from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels and maps (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level, or import a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level that you had open before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a copy of an example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the level under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels that you open or save are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Museum Heist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get past sentries and cameras to the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dodging Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw each guard into a chase, and shake it off to score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bouncing Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle that bounces off the level&apos;s edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seek Against &amp;Pursue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See why aiming ahead of a target wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flock and Predator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation, alignment and cohesion, with something to flee from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Steering Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vehicle for each steering behaviour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrol levels (*.patrol.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level could not be saved. Your edits are still here, and the old file is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use File ▸ Export to write this kind of file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits. A reload can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloaded %1, which changed on disk. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changed on disk, but could not be reloaded. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edits could not be recovered.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::GraphGeometry</name>
    <message>
        <source>sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sees %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unseen %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hears %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alarm %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::GraphMouse</name>
    <message>
        <source>Move State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::GraphView</name>
    <message>
        <source>State graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No transition that can be taken leads here from the starting state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards start in this state.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::HelpCommands</name>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the shortcuts and gestures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Patrol Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version and the licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows or WASD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While playing. With Shift, it creeps at half speed and is not heard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+wheel or pinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle or Space drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel pans too, and sideways with Shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift or Ctrl click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the selection, or take from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach beneath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the next thing under the pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a segment of a route, a wall or a zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One grid step; ten with Shift, a tenth with Ctrl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While drawing or dragging.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along an axis or a diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a drag or a shape, pause, put the tool down, or deselect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Patrol Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Patrol Editor %1&lt;/h3&gt;&lt;p&gt;Draw guards&apos; patrol routes, design their behaviours, and find out whether a level can be passed unseen.&lt;/p&gt;&lt;p&gt;Free software, under the MIT licence. Made with Qt %2.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ImportDialog</name>
    <message>
        <source>Offset across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts routes and guards, in tiles. Use 0.5 and 0.5 if the map&apos;s waypoints are on tile corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the project&apos;s levels to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shift routes and guards:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open as New Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a level from this map. It can follow the map later, with Reimport Walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add to This Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds what the preview shows to the level that is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects skipped: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be imported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::Inspector</name>
    <message>
        <source>A solid wall needs at least three points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route&apos;s waypoints are numbered from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guard with no route needs a position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
</context>
<context>
    <name>patrol::ui::LevelCommands</name>
    <message>
        <source>&amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the level, at this moment, as PNG or SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rando&amp;mise…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add guards on random routes. During a run, they join that run only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Randomise &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add more random patrols like the last, without asking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remo&amp;ve Floor Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the picture from under the canvas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Floor Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Floor Plan…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a picture under the canvas, to trace over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit &amp;Bounds to Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink or grow the level&apos;s bounds to what is in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level can have at most %L1 guards and vehicles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards added to this run only: %1. Reset first to add them to the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was room for %1 of the %2 routes. Try smaller squares, or a wider range for their edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Floor Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inspector has the floor plan&apos;s place, scale and opacity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor plan %1 could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find It…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Bounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png);;SVG pictures (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::LevelSection</name>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::MainWindow</name>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the level for another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when the editor is next started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide a panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another window, to copy between levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close every window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the outline by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename what is selected. Every reference follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::MapPreview</name>
    <message>
        <source>Preview of the imported level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::MessageBar</name>
    <message>
        <source>Close this message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::NoticeLayer</name>
    <message>
        <source>An empty level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press P and click to draw a patrol route, or Ctrl+R for random ones. Press Y to place the player, and F5 to play. File ▸ Examples has finished levels, and you can drop a Tiled or LDtk map here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, with a score of %2. Press R to try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escaped!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caught by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caught</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::NumberEditor</name>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::OrderedListSection</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the selected entry earlier in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the selected entry later in the list.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::Outline</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things in the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List only the names that hold this text. Enter selects them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name holds this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you draw is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find on Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::OutlineModel</name>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide from the canvas, or show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock against the mouse, or unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::PanelLayout</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the list of everything in the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector and Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the selection&apos;s settings and the analyses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the timeline and the event log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the panels back where they began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Behaviours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit guards&apos; senses, motion and state machines beside the canvas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the selection&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what is wrong with the level, with fixes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map what the guards ever see, and how often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sneak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for a way to the goal that no guard notices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have bots play many runs, to measure how hard the level is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side panels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::PathTool</name>
    <message>
        <source>Click to start a route; it comes with a guard. Ctrl inverts snapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to start a zone that guards should never see into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to start a wall. Ctrl inverts snapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click adds a point. The first point closes a loop; Enter or right-click ends a to-and-fro route. Backspace takes one back. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click adds a point; Shift keeps it straight. The first point, Enter or right-click finishes. Backspace takes one back. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Wall</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::PointEditor</name>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ProblemsPanel</name>
    <message>
        <source>&amp;Fix the Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the chosen problem. This can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::PropertiesSection</name>
    <message>
        <source>Add Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add data for your game: text, a number, true or false, or any other JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected property.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(mixed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each property needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::RandomiseDialog</name>
    <message>
        <source>Random Patrols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to This Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square&apos;s side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its left edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its top edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard&apos;s speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each route has its corners on a random square, within these ranges:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::RoleList</name>
    <message>
        <source>Roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls, movement only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls, sight only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects: %L1. Tiles: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choice beats a guess. Then a class beats a name, and a name beats a layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::RouteGuardList</name>
    <message>
        <source>Guards on this route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put another guard on this route, as far as can be from the others.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::RouteMeasures</name>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it is walked, round any walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lap time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For its first guard, with waits and turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No regular lap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No guard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::RunCommands</name>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget this run, and go back to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset, and play at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the start, and keep the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back one tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play one tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the Player Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the guards undisturbed, to see their timing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened %1. Play it, or scrub through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause. A movement key takes the player over from any moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sl&amp;ower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play more slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play more quickly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays (*.replay.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this run&apos;s inputs, to play again or to simulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Op&amp;en Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a saved run on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::Scoreboard</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outwitted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::SelectTool</name>
    <message>
        <source>Release to finish. Ctrl inverts snapping, Shift constrains, Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move. Double-click inserts a point. Alt-click reaches beneath. Right-click for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move. Shift or Ctrl toggles. Alt-click reaches beneath. Right-click for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag a band to select. Arrows nudge. Ctrl+wheel zooms. Middle or Space drag pans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::SensesPage</name>
    <message>
        <source>Senses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::SettingsForm</name>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much play the answer covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides random waits and routes. Trials count up from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of a grid cell. Smaller cells are more exact, and slower.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ShapeCommands</name>
    <message>
        <source>&amp;Insert Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point halfway to the next one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected points, and keep the rest of their shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Split Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the shape at this point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tart Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the route&apos;s guard start at this waypoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend from St&amp;art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw on from the first point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Extend from End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw on from the last point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join two open routes or thin walls, at their selected or nearest ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the order of the points round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a route a loop, or a thin wall solid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a loop go to and fro, or a solid wall thin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Guard to Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put another guard on this route, well apart from the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Ri&amp;ght</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the selection a quarter turn clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the selection a quarter turn anticlockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror the selection from left to right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror the selection from top to bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trans&amp;form…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move, rotate and scale the selection by typed amounts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::SneakPanel</name>
    <message>
        <source>Play the Unnoticed Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this way on the timeline, in place of the run there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Unnoticed Way…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this way as a replay file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sneak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moments of the way, or the guards who close it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Unnoticed Way as a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s: wait for %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s: slip past %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s: escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays (*.replay.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be reached unnoticed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::StateActions</name>
    <message>
        <source>Add State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a state. A double-click on the graph does so too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the selected state another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in This State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make guards start in the selected state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete State or Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete what is selected in the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrange States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the graph out afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redirect Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::StateNameBox</name>
    <message>
        <source>State name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::StatePage</name>
    <message>
        <source>Click a state or a transition to edit it.

Double-click the background to add a state.

To add a transition, drag a state&apos;s + handle onto another state.

A state tries its transitions in the order of their numbers, and takes the first that holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::StatusBar</name>
    <message>
        <source>The place under the pointer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::SteeringSection</name>
    <message>
        <source>Steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the vehicle another urge to weigh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering that these vehicles do not share is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no steering, it keeps its velocity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder Steering</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::StrokeTool</name>
    <message>
        <source>Drag from corner to corner to draw a solid wall. Ctrl inverts snapping. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to post a guard, or drag to aim it too. A click on a route adds a guard to that route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a vehicle, or drag to give it a velocity too. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the player starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the player must get to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Guard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::TargetEditor</name>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(a place)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::TextEditor</name>
    <message>
        <source>Mixed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::TimelinePanel</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run escapes at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is caught by %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left alone, the player is caught by %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is not caught in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::TimelineView</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each guard gets a lane here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scrub. Click a mark to have the event explained. Ctrl+wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ToolBox</name>
    <message>
        <source>Esc pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys or WASD move the player. Shift creeps, at half speed and unheard. Esc pauses. R tries again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select, move and reshape things.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a patrol route, with a guard to walk it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post a guard or a camera, or add a guard to a route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ectangle Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a solid rectangular wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygo&amp;n Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a solid wall of any shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a thin wall, such as the outline of a room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe &amp;Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw an area that no guard should ever see into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pla&amp;yer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the player&apos;s start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G&amp;oal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the goal that the player must reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ve&amp;hicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a vehicle that moves by steering behaviours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ToolOptions</name>
    <message>
        <source>What new walls block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fence or water blocks only movement. A curtain or smoke blocks only sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour of new guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The behaviour that new guards get.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New walls block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New guards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::TransformDialog</name>
    <message>
        <source>Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate by (°)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale to (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::TransitionList</name>
    <message>
        <source>Transitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a way out of this state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guard never leaves this state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder Transitions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::TrialsPanel</name>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush runs the shortest way. Cautious waits for the cones that it can see. Evader only tries to survive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More runs give narrower intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discoveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a run to open it on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Trials as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a row for each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Catches as a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median catch: %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median escape: %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no goal this bot stands still. Try the evader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumes seeds %1 to %2, and at most %3 s a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catches in %1 runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::TrialsPlot</name>
    <message>
        <source>Outcomes of the trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each outcome&apos;s share of the runs, with its 95% confidence interval. Below: when the runs ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escaped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% (%2–%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the runs ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::ViewCommands</name>
    <message>
        <source>&amp;Fit Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in at the pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out from the pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to what is selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;enses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what each guard sees, and how far it hears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the names of guards and vehicles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Waypoint Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number the waypoints of every route, not just the selected ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;rails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where vehicles have been.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering &amp;Vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each vehicle&apos;s velocity, its force (the shorter arrow) and the point that it aims at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to Gri&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put points on the grid. Holding Ctrl inverts this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to &amp;Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put points on nearby points of other shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid Si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the step for snapping and nudging.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::WaitEditor</name>
    <message>
        <source>Longest wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a longest wait too, and each stop takes a random time between the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>patrol::ui::WaypointList</name>
    <message>
        <source>Waypoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
