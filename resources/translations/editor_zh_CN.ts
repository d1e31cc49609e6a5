<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
        <source>%1 at %2 (tick %3).</source>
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
    <name>patrol::ui::MapPreview</name>
    <message>
        <source>Preview of the imported level</source>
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
