cmake_minimum_required(VERSION 3.21)
project(dmct_ros)

option(MESSAGES_ONLY "Build the messages alone, for a pip install" OFF)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(sensor_msgs REQUIRED)
find_package(std_msgs REQUIRED)

file(GLOB messages RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS msg/*.msg)
rosidl_generate_interfaces(${PROJECT_NAME} ${messages} DEPENDENCIES geometry_msgs sensor_msgs std_msgs)

# ROS from PyPI names include folders of the machine that built it, which CMake refuses.
get_directory_property(imported IMPORTED_TARGETS)
foreach(target IN LISTS imported)
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  if(folders)
    list(FILTER folders EXCLUDE REGEX "^/opt/python/cp3")
    set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${folders}")
  endif()
endforeach()

# Its generator also exports NumPy's, which CMake refuses if .venv lies in this folder.
set(generated ${PROJECT_NAME}__rosidl_generator_py)
get_target_property(folders ${generated} INTERFACE_INCLUDE_DIRECTORIES)
if(folders)
  set_target_properties(${generated} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${folders}>")
endif()

if(NOT MESSAGES_ONLY)
  # The generator has made the Python package already, so ours is laid over it, less the loader
  # that stands in for the generated messages.
  install(DIRECTORY dmct_ros/ DESTINATION "${PYTHON_INSTALL_DIR}/dmct_ros"
    PATTERN __pycache__ EXCLUDE PATTERN msg.py EXCLUDE)
  install(DIRECTORY config msg DESTINATION "${PYTHON_INSTALL_DIR}/dmct_ros/share")
  install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME})

  set(executable OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  function(install_program name module function)
    configure_file(resource/program.in programs/${name} @ONLY FILE_PERMISSIONS ${executable})
    install(PROGRAMS "${PROJECT_BINARY_DIR}/programs/${name}" DESTINATION lib/${PROJECT_NAME})
  endfunction()
  foreach(node ground_point fusion glimpse tracker bayes events pipeline simulator)
    install_program(${node}_node dmct_ros.ros.programs ${node})
  endforeach()
  install_program(check_launch dmct_ros.ros.launching check)
  install_program(recorded_topics dmct_ros.ros.launching recorded_topics)
  install_program(dmct dmct_ros.cli.main main)
  install(PROGRAMS "${PROJECT_BINARY_DIR}/programs/dmct" DESTINATION bin)

  if(BUILD_TESTING)
    # Tests of the installed package that need no torch. scripts/test runs them all.
    find_package(ament_cmake_test REQUIRED)
    foreach(test unit/test_bags unit/test_camera unit/test_clocks unit/test_events ros/test_live
        ros/test_outputs unit/test_site_file unit/test_sync unit/test_tracker)
      get_filename_component(name ${test} NAME)
      set(result "${AMENT_TEST_RESULTS_DIR}/${PROJECT_NAME}/${name}.xunit.xml")
      ament_add_test(${name} TIMEOUT 600 RESULT_FILE "${result}" WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
        COMMAND "${Python3_EXECUTABLE}" -m pytest -p no:cacheprovider "--junit-xml=${result}"
          "${PROJECT_SOURCE_DIR}/test/${test}.py")
    endforeach()
  endif()
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
