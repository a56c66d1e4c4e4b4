mazespool_test(drivers_test SOURCES address_test.cpp session_test.cpp
               LIBRARIES mazespool_drivers mazespool_test_support LABEL daemon)
