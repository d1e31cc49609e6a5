#include "ui/window/commands/level_commands.h"

#include "core/base/limits.h"
#include "core/editing/geometry/transform_edits.h"
#include "core/model/lookup.h"
#include "core/model/new_guards.h"
#include "ui/design/design_commands.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/actions.h"
#include "ui/style/dialogs.h"
#include "ui/window/dialogs/randomise_dialog.h"
#include "ui/window/message_bar.h"

#include <QFileInfo>
#include <QImageReader>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

/// Among walls, random guards are like any other new ones, and differ only a little in speed.
PatrolRecipe firstRecipe(const Level& level)
{
    PatrolRecipe recipe = recipeFor(level);
    if (!level.walls.empty()) {
        recipe.behaviour = newGuardBehaviour(level);
        const double speed = newGuardSpeed(level, recipe.behaviour);
        recipe.leastSpeed = 0.9 * speed;
        recipe.mostSpeed = std::min(1.1 * speed, limits::coordinate);
    }
    return recipe;
}

} // namespace

LevelCommands::LevelCommands(Document& document, Playback& playback, MessageBar& messages)
    : m_document(document), m_playback(playback), m_messages(messages)
{
    m_randomise = {
        makeAction({"randomise",
                    tr("Rando&mise…"),
                    tr("Add guards on random routes. During a run, they join that run only."),
                    {Qt::CTRL | Qt::Key_R}},
                   this, &LevelCommands::askAndRandomise),
        makeAction({"randomise-again",
                    tr("Randomise &Again"),
                    tr("Add more random patrols like the last, without asking."),
                    {Qt::CTRL | Qt::SHIFT | Qt::Key_R}},
                   this, [this] { randomise(m_playback.inRun()); }),
        (new DesignCommands(document, playback, messages, this))->action(),
    };
    QAction* remove =
        makeAction({"remove-floor-plan", tr("Remo&ve Floor Plan"), tr("Take the picture from under the canvas.")}, this,
                   [this] { m_document.edit(tr("Remove Floor Plan"), [](Level& level) { level.backdrop.reset(); }); });
    m_settings = {
        makeAction(
            {"floor-plan", tr("&Floor Plan…"), tr("Put a picture under the canvas, to trace over."), {}, "picture"},
            this, &LevelCommands::chooseFloorPlan),
        remove,
        makeAction(
            {"fit-bounds", tr("Fit &Bounds to Contents"), tr("Shrink or grow the level's bounds to what is in it.")},
            this, &LevelCommands::fitBounds),
    };

    remove->setEnabled(false);
    connect(&document, &Document::levelChanged, this,
            [this, remove] { remove->setEnabled(m_document.level().backdrop.has_value()); });
    connect(&document, &Document::levelReset, this, [this] {
        m_recipe.reset();
        checkFloorPlan();
    });
}

PatrolRecipe LevelCommands::currentRecipe() const
{
    PatrolRecipe recipe = m_recipe.value_or(firstRecipe(m_document.level()));
    if (!findBehaviour(m_document.level(), recipe.behaviour))
        recipe.behaviour = firstRecipe(m_document.level()).behaviour;
    return recipe;
}

void LevelCommands::askAndRandomise()
{
    const bool wasPlaying = m_playback.isPlaying();
    const bool forRunOnly = m_playback.inRun();
    m_playback.pause();
    RandomiseDialog dialog(currentRecipe(), m_document.level(), forRunOnly, m_messages.window());
    if (dialog.exec() == QDialog::Accepted) {
        m_recipe = dialog.recipe();
        randomise(forRunOnly);
    }
    if (wasPlaying)
        m_playback.play();
}

void LevelCommands::randomise(bool forRunOnly)
{
    m_document.cancelGesture();
    m_document.settle();
    const Level& level = m_document.level();
    const std::size_t existing = forRunOnly ? m_playback.world().guardCount() : level.guards.size();
    const PatrolRecipe recipe = currentRecipe();
    const auto wanted = static_cast<std::size_t>(recipe.count);
    const QString topic = u"randomise"_s;
    if (existing + level.vehicles.size() + wanted > limits::agents) {
        m_messages.post(topic, tr("A level can have at most %L1 guards and vehicles.").arg(limits::agents));
        return;
    }

    const std::vector<RandomPatrol> patrols = randomPatrols(recipe, level, m_document.stage()->terrain(), existing);
    if (forRunOnly) {
        std::vector<AddedGuard> guards;
        guards.reserve(patrols.size());
        for (const RandomPatrol& patrol : patrols)
            guards.push_back({.corners = patrol.corners, .speed = patrol.speed, .behaviour = recipe.behaviour});
        m_playback.addGuards(std::move(guards));
        Q_EMIT reported(
            tr("Guards added to this run only: %1. Reset first to add them to the level.").arg(patrols.size()));
    } else {
        m_document.edit(tr("Randomise"), [&](Level& edited) { addPatrols(edited, patrols, recipe.behaviour); });
    }

    m_messages.dismiss(topic);
    if (patrols.size() < wanted) {
        m_messages.post(topic, tr("There was room for %1 of the %2 routes. Try other sizes and places in Randomise.")
                                   .arg(patrols.size())
                                   .arg(wanted));
    }
}

void LevelCommands::chooseFloorPlan()
{
    const QString filter = tr("Pictures (%1);;All files (*)").arg(u"*.png *.jpg *.jpeg *.bmp *.gif *.svg"_s);
    const QString path = askFileToOpen(m_messages.window(), tr("Floor Plan"), filter);
    if (path.isEmpty())
        return;
    QImageReader reader(path);
    const QImage image = reader.read();
    if (image.isNull()) {
        showError(m_messages.window(), tr("The picture could not be opened."),
                  u"%1: %2"_s.arg(path, reader.errorString()));
        return;
    }
    m_document.edit(tr("Set Floor Plan"), [&](Level& level) {
        const double scale = std::min(level.bounds.width / image.width(), level.bounds.height / image.height());
        if (!level.backdrop)
            level.backdrop = {.position = level.bounds.least(), .scale = scale};
        level.backdrop->image = path.toStdString();
    });
    m_document.select({});
    m_messages.dismiss(u"floor-plan"_s);
    Q_EMIT reported(tr("The inspector has the floor plan's place, scale and opacity."));
}

void LevelCommands::checkFloorPlan()
{
    m_messages.dismiss(u"floor-plan"_s);
    const std::optional<Backdrop>& backdrop = m_document.level().backdrop;
    const QString path = backdrop ? toQString(backdrop->image) : QString();
    if (backdrop && (!QFileInfo(path).isFile() || !QImageReader(path).canRead())) {
        m_messages.post(u"floor-plan"_s, tr("The floor plan %1 could not be read.").arg(path),
                        {{tr("Find It…"), [this] { chooseFloorPlan(); }}});
    }
}

void LevelCommands::fitBounds()
{
    m_document.edit(tr("Fit Bounds"), [](Level& level) {
        const Rect contents = Rect::around(selectedPlaces(level, everythingIn(level)));
        const Rect fitted = Rect::spanning({std::floor(contents.x), std::floor(contents.y)},
                                           {std::ceil(contents.right()), std::ceil(contents.bottom())});
        if (std::min(fitted.width, fitted.height) > 0 && std::max(fitted.width, fitted.height) <= limits::coordinate)
            level.bounds = fitted;
    });
}

} // namespace patrol::ui
