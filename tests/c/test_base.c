#include "core/base/bytes.h"
#include "core/base/hash.h"
#include "tests/c/support.h"

static void the_generator_is_splitmix64(void **state) {
    Random random = {0};
    assert_int_equal(random_next(&random), 0xe220a8397b1dcdafU);
    assert_int_equal(random_next(&random), 0x6e789e6aa1b965f4U);
}

static void streams_differ_by_seed_and_by_name(void **state) {
    uint64_t level = random_stream(1, "level", 5).state;
    assert_int_equal(level, random_stream(1, "level", 5).state);
    assert_int_not_equal(level, random_stream(2, "level", 5).state);
    assert_int_not_equal(level, random_stream(1, "combat", 6).state);
}

static void rolls_cover_their_range_evenly(void **state) {
    Random random = {10};
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        int64_t value = random_between(&random, -2, 3) + 2;
        assert_in_range(value, 0, 5);
        counts[value]++;
        double fraction = random_fraction(&random);
        assert_true(fraction >= 0 && fraction < 1);
    }
    for (int face = 0; face < 6; face++) {
        assert_in_range(counts[face], 9600, 10400);
    }
    assert_int_equal(random_between(&random, INT64_MAX, INT64_MAX), INT64_MAX);
    Random twin = random;
    assert_int_equal(random_between(&random, INT64_MIN, INT64_MAX), random_next(&twin));
}

static void every_byte_and_the_length_change_the_hash(void **state) {
    uint8_t bytes[21] = {0};
    uint64_t plain = hash_bytes(0, bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) {
        assert_int_not_equal(hash_bytes(0, bytes, i), plain);
        bytes[i] = 0x80;
        assert_int_not_equal(hash_bytes(0, bytes, sizeof bytes), plain);
        bytes[i] = 0;
    }
}

static void numbers_survive_encoding(void **state) {
    const int64_t values[] = {0, 1, -1, 63, 64, -65, 300, INT64_MAX, INT64_MIN};
    size_t count = sizeof values / sizeof *values;
    Writer writer = {0};
    for (size_t i = 0; i < count; i++) {
        write_signed(&writer, values[i]);
    }
    Reader reader = {writer.data, writer.size, false};
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(read_signed(&reader), values[i]);
    }
    assert_false(reader.failed);
    assert_int_equal(read_signed(&reader), 0);
    assert_true(reader.failed);
    writer_free(&writer);
}

static void a_number_over_its_bound_fails_the_reader(void **state) {
    Reader reader = {(const uint8_t[]){9, 1}, 2, false};
    assert_int_equal(read_unsigned(&reader, 8), 0);
    assert_int_equal(read_unsigned(&reader, 8), 0);
    assert_true(reader.failed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(streams_differ_by_seed_and_by_name),
        cmocka_unit_test(rolls_cover_their_range_evenly),
        cmocka_unit_test(every_byte_and_the_length_change_the_hash),
        cmocka_unit_test(numbers_survive_encoding),
        cmocka_unit_test(a_number_over_its_bound_fails_the_reader),
    };
    return RUN_TESTS(tests);
}
