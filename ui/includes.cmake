# Fails if a file in FOLDER includes from anywhere but itself, the ALLOWED folders, the solvers' core
# and check, and its own puzzle's solvers.
string(REGEX REPLACE "/.*" "" puzzle ${FOLDER})
string(REPLACE , | allowed "${FOLDER},${ALLOWED}")
file(GLOB sources ${CMAKE_CURRENT_LIST_DIR}/${FOLDER}/*.cpp ${CMAKE_CURRENT_LIST_DIR}/${FOLDER}/*.h)
foreach(source ${sources})
    file(STRINGS ${source} includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "\"(ui/(${allowed})|solvers/(core|check|${puzzle}))/[a-z]+\\.h\"")
    if(includes)
        message(FATAL_ERROR "${source} may not have ${includes}")
    endif()
endforeach()
