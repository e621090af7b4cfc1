sim_dep = declare_dependency(dependencies: bdcff_dep)
subdir('game')
