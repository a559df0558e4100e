add_library(vedette_core STATIC)
vedette_sources(vedette_core base dice chance tables import army terrain command dealer events packs session store)
set_target_properties(vedette_core PROPERTIES AUTOMOC ON)
target_link_libraries(vedette_core
    PUBLIC vedette_settings Qt6::Core PkgConfig::gmp
    PRIVATE vedette_resources Qt6::Sql tomlplusplus::tomlplusplus PkgConfig::gumbo)
