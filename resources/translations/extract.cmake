# Runs lupdate on the catalogues (ACTION=update), or on copies that must come out complete (check).
foreach(language en zh_CN)
    set(catalogue ${ROOT}/resources/translations/lockstep_${language}.ts)
    if(ACTION STREQUAL check)
        file(COPY ${catalogue} DESTINATION ${SCRATCH})
        set(catalogue ${SCRATCH}/lockstep_${language}.ts)
    endif()
    # The source is English, which needs a catalogue only for its plural forms.
    set(only)
    if(language STREQUAL en)
        set(only -pluralonly)
    endif()
    execute_process(
        COMMAND ${LUPDATE} -silent -no-obsolete -locations none ${only} -I ${ROOT}
            ${ROOT}/app ${ROOT}/solvers ${ROOT}/ui -ts ${catalogue}
        COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${catalogue} text)
    string(REGEX MATCHALL "<source>[^<]*</source>[^<]*(<extracomment>[^<]*</extracomment>[^<]*)?<translation type=\"unfinished\""
        unfinished "${text}")
    if(unfinished AND ACTION STREQUAL check)
        message(FATAL_ERROR "Not translated into ${language}:\n${unfinished}")
    endif()
endforeach()
