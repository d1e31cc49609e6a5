include(GNUInstallDirs)

include(InstallPrograms)
include(InstallLibrary)
include(Packages)
