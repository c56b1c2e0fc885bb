SUITES += tests/world/ray_test
