find_package(Cups REQUIRED)
pkg_check_modules(libusb REQUIRED IMPORTED_TARGET libusb-1.0)
pkg_check_modules(libserialport REQUIRED IMPORTED_TARGET libserialport)

add_library(mazespool_drivers
  device_session.cpp device_uri.cpp discovery.cpp escpos_status.cpp folder.cpp ipp_queue.cpp
  parallel_port.cpp port.cpp serial_port.cpp sheet_sender.cpp socket_port.cpp usb_bus.cpp
  usb_port.cpp)
target_link_libraries(mazespool_drivers
  PUBLIC mazespool_base PRIVATE Cups::Cups PkgConfig::libusb PkgConfig::libserialport)
