/* The server beside the floor and ngIRCd. Rounds take turns, and each figure is their median. */
#include "kit.h"

/* A round outlasts a third of the timeout, so that checking for life is paid for. */
enum { ROUNDS = 5, SECONDS = 6, FLOODERS = 32, MAX_ENTRANTS = 4 };

struct entrant {
    enum contender contender;
    size_t flooders;
};

struct medians {
    double cpu, median, ninety_ninth; /* microseconds */
    double memory;                    /* KiB */
};

static double median_of(int64_t values[ROUNDS], int unit)
{
    return (double)percentile(values, ROUNDS, 50) / unit;
}

static void compare(const struct entrant *entrants, size_t count, size_t players,
                    int steps_a_second, struct medians *medians)
{
    struct {
        int64_t cpu[ROUNDS], median[ROUNDS], ninety_ninth[ROUNDS], memory[ROUNDS];
    } runs[MAX_ENTRANTS];

    for (size_t round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < count; i++) {
            struct crowd crowd;
            crowd_gather(&crowd, entrants[i].contender, players);
            const struct figures figures =
                crowd_step(&crowd, steps_a_second, SECONDS, entrants[i].flooders);
            crowd_disperse(&crowd);
            runs[i].cpu[round] = figures.cpu;
            runs[i].median[round] = figures.median;
            runs[i].ninety_ninth[round] = figures.ninety_ninth;
            runs[i].memory[round] = figures.memory;
        }
    }
    for (size_t i = 0; i < count; i++)
        medians[i] = (struct medians){
            median_of(runs[i].cpu, MICROSECOND), median_of(runs[i].median, MICROSECOND),
            median_of(runs[i].ninety_ninth, MICROSECOND), median_of(runs[i].memory, 1024)};
}

int main(void)
{
    enum { OURS, BARE, FLOODED, PEER };
    static const struct entrant ENTRANTS[] = {[OURS] = {AMAZENG, 0},
                                              [BARE] = {FLOOR, 0},
                                              [FLOODED] = {AMAZENG, FLOODERS},
                                              [PEER] = {NGIRCD, 0}};
    struct medians of[MAX_ENTRANTS];

    compare(ENTRANTS, ngircd_is_installed() ? PEER + 1 : PEER, 1000, 10, of);
    report_heading("1,000 players, 10 steps a second each", "amazeng", "floor");
    report_ratio("server CPU a step", "us", of[OURS].cpu, of[BARE].cpu, 1.15);
    report_ratio("step to rival, median", "us", of[OURS].median, of[BARE].median, 1.5);
    report_ratio("step to rival, 99th percentile", "us", of[OURS].ninety_ninth,
                 of[BARE].ninety_ninth, 3);
    report_limit("resident memory a player", "KiB", of[OURS].memory, 1.3);
    report_heading("the same, with 32 that flood and never read", "with", "without");
    report_ratio("step to rival, median", "us", of[FLOODED].median, of[OURS].median, 0);
    report_ratio("step to rival, 99th percentile", "us", of[FLOODED].ninety_ninth,
                 of[OURS].ninety_ninth, 2);
    if (ngircd_is_installed()) {
        report_heading("the same, beside the peer", "amazeng", "ngIRCd");
        report_ratio("server CPU a step", "us", of[OURS].cpu, of[PEER].cpu, 0.5);
        report_ratio("resident memory a player", "KiB", of[OURS].memory, of[PEER].memory, 0);
    } else {
        puts("\nngIRCd is not installed, so it was not compared.");
    }

    compare(ENTRANTS, BARE + 1, 10000, 1, of);
    report_heading("10,000 players, 1 step a second each", "amazeng", "floor");
    report_ratio("server CPU a step", "us", of[OURS].cpu, of[BARE].cpu, 1.3);
    report_limit("resident memory a player", "KiB", of[OURS].memory, 1.3);
    return 0;
}
