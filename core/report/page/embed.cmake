# cmake -D OUTPUT=FILE.cpp -P embed.cmake
# Defines pageTemplate(). The modules become one script, without their imports, so their top-level names must differ.
set(folder ${CMAKE_CURRENT_LIST_DIR})
file(GLOB modules ${folder}/scripts/*.js)
list(FILTER modules EXCLUDE REGEX "/(main|types)\\.js$")

set(script "")
foreach(module IN LISTS modules ITEMS ${folder}/scripts/main.js)
    file(READ ${module} text)
    string(REGEX REPLACE "\nimport [^;]*;" "" text "\n${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND script "${text}")
endforeach()
file(READ ${folder}/page.css style)
file(READ ${folder}/page.html page)
string(REPLACE "<link rel=\"stylesheet\" href=\"page.css\">" "<style>\n${style}</style>" page "${page}")
string(REPLACE " src=\"scripts/main.js\">" ">${script}" page "${page}")

# As numbers, because compilers limit the length of a string.
string(HEX "${page}" bytes)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT} "#include \"core/report/page/page.h\"

std::string_view patrol::pageTemplate()
{
    static constexpr unsigned char bytes[] = {${bytes}};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
")
