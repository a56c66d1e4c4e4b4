mazespool_test(game_tests SOURCES games_test.cpp LIBRARIES mazespool_games)
