#include "core/exchange/roles/vocabulary.h"

#include "core/exchange/roles/role_words.h"
#include "core/exchange/scanning.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace patrol {

namespace {

/// The list has its words in the singular, with a space round each.
bool isInWordList(std::string_view list, std::string_view word)
{
    const auto has = [list](std::string_view form) {
        return list.find(" " + std::string(form) + " ") != std::string_view::npos;
    };
    return has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1))) ||
           (word.size() > 5 && word.ends_with("es") && has(word.substr(0, word.size() - 2)));
}

bool hasListedWord(std::string_view list, std::string_view label)
{
    return std::ranges::any_of(wordsOfLabel(label),
                               [list](const std::string& word) { return isInWordList(list, word); });
}

/// The last word names the thing, unless it only says which one it is, or that this is its place.
bool endsInListedWord(std::string_view list, std::string_view label)
{
    constexpr std::string_view fillers = " spawn spawner spawnpoint point start position pos location entity object "
                                         "layer sprite left right up down horizontal vertical big small large red "
                                         "green blue yellow black white ";
    std::vector<std::string> words = wordsOfLabel(label);
    std::erase_if(words, [fillers](const std::string& word) {
        return word.size() == 1 || (word.front() >= '0' && word.front() <= '9') || isInWordList(fillers, word);
    });
    constexpr std::size_t longestName = 3;
    return !words.empty() && words.size() <= longestName && label.find_first_of(",!?") == std::string_view::npos &&
           isInWordList(list, words.back());
}

} // namespace

std::string_view inEnglish(std::string_view word)
{
    // Spanish, Portuguese, French, German, Italian, Dutch, Polish, Russian and Chinese, and the usual misspellings.
    constexpr auto translations = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"wall",
         " pared muro parede mur wände waende mauer mauern muri parete pareti muur muren sciany стена стены 墙 "},
        {"collision", " colision colisión colisiona colisao colisão colisoes colisões colisor kollision kollisionen "
                      "collisione collisioni kolizje коллизия коллизии 碰撞 colission collison collission "},
        {"obstacle", " obstaculo obstáculo hindernis hindernisse ostacolo ostacoli препятствия 障碍 "},
        {"guard", " guardia guarda garde wache wachen wächter guardie охранник охрана 守卫 "},
        {"enemy", " enemigo inimigo ennemi gegner feind feinde nemico nemici vijand vijanden wrog враг враги 敌人 "
                  "ennemy ennemies enemie monstre monstruo monstro "},
        {"player", " jugador jogador joueur spieler giocatore speler gracz игрок 玩家 "},
        {"route", " ruta rota chemin camino caminho percorso pfad маршрут путь 路径 "},
        {"patrol", " patrulla patrulha patrouille pattuglia патруль 巡逻 "},
        {"exit", " salida saida saída sortie ausgang uscita uitgang выход 出口 "},
        {"goal", " ziel objetivo "},
        {"door", " puerta porta porte tür дверь 门 "},
        {"key", " llave chave clé schlüssel ключ "},
    });
    const auto* const found =
        std::ranges::find_if(translations, [word](const auto& row) { return isInWordList(row.second, word); });
    return found == translations.end() ? word : found->first;
}

bool namesCreature(std::string_view label)
{
    return endsInListedWord(
        " alien archer assassin baddie bandit bat beast bee beetle blob boar boss bot brute chaser cop crab creature "
        "crow cultist cyclops demon devil dog dragon drone foe gangster ghost ghoul goblin golem goon grunt guardian "
        "gunner henchman hostile hound hunter imp knight lizard mage miniboss minion mob mummy mutant necromancer "
        "ninja "
        "officer ogre orc pirate policeman raider rat robot scorpion sentinel shooter skeleton slime snake "
        "spider spirit thug troll turret vampire villain warden wasp watcher werewolf witch wolf wolves worm wraith "
        "zombie ",
        label);
}

bool namesProp(std::string_view label)
{
    return endsInListedWord(" ammo apple arrow bonus candle chest coin collectable collectible diamond flower food "
                            "gem gold health heart item medkit message money pickup potion powerup star text torch "
                            "treasure tutorial weapon ",
                            label);
}

bool namesWayOut(std::string_view label)
{
    return hasListedWord(" stair staircase stairway portal teleporter warp elevator extraction transition nextlevel ",
                         label) ||
           (hasListedWord(" next change ", label) && hasListedWord(" level map room stage scene ", label));
}

bool namesWayIn(std::string_view label)
{
    return endsInListedWord(" entry entrance ", label);
}

bool deniesCollision(std::string_view property)
{
    return isInWordList(" nocollide nocollision noncolliding nonsolid noclip ", bareName(property));
}

bool collidesWithOthers(std::string_view label)
{
    return hasListedWord(" enemy enemies npc monster mob bullet projectile weapon camera ", label);
}

bool namesBackdrop(std::string_view label)
{
    return roleInWords(label).saysDecoration ||
           hasListedWord(" above back background base below bg carpet detail dirt floor foreground grass ground light "
                         "overlay path road roof sand shadow sky ",
                         label);
}

} // namespace patrol
