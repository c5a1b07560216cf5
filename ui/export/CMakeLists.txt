target_sources(lockstep_ui PRIVATE
    figure.cpp film.cpp gif.cpp picturefile.cpp worksheet.cpp)
