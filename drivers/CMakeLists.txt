find_package(Cups REQUIRED)
pkg_check_modules(libusb REQUIRED IMPORTED_TARGET libusb-1.0)
pkg_check_modules(libserialport REQUIRED IMPORTED_TARGET libserialport)
pkg_check_modules(libsystemd REQUIRED IMPORTED_TARGET libsystemd)

add_library(mazespool_drivers
  channel.cpp device_session.cpp device_uri.cpp discovery.cpp folder.cpp port.cpp
  request_ledger.cpp status_capabilities.cpp status_protocol.cpp
  bluetooth/paired_devices.cpp bluetooth/service_search.cpp ports/bluetooth_port.cpp
  escpos/commands.cpp escpos/handshake_watch.cpp escpos/hearing.cpp escpos/inquiry.cpp
  escpos/protocol.cpp escpos/replies.cpp escpos/second_connection.cpp escpos/survey.cpp
  grbl/protocol.cpp grbl/replies.cpp hpgl/protocol.cpp
  ipp/connection.cpp ipp/local_queues.cpp ipp/offer.cpp ipp/queue.cpp ipp/raster_writer.cpp
  ports/parallel_port.cpp ports/serial_line.cpp ports/serial_port.cpp ports/socket_port.cpp
  ports/usb_bus.cpp ports/usb_port.cpp ports/usb_quirks.cpp ports/usb_transfer.cpp)
target_link_libraries(mazespool_drivers
  PUBLIC mazespool_base PRIVATE Cups::Cups PkgConfig::libusb PkgConfig::libserialport
  PkgConfig::libsystemd)
