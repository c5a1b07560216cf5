/* Calls a learner's C or C++ function for each case on standard input, and compiles as either.
   solvers/check/session.h describes what it reads and writes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif
long lockstepCall(char **words, int count, char *last);
void lockstepNote(const char *line);
int lockstepRecords = 0;
#ifdef __cplusplus
}
#endif

static FILE *cases, *answers;

/* Before the learner's static objects, which may print too. */
__attribute__((constructor(101))) static void takeChannels(void)
{
    int silence = dup(2);
    cases = fdopen(dup(0), "r");
    answers = fdopen(dup(1), "w");
    dup2(silence, 0);
    dup2(silence, 1);
    setvbuf(stdout, NULL, _IOLBF, 4096);
}

void lockstepNote(const char *line)
{
    fprintf(answers, "%s\n", line);
    fflush(answers);
}

static long microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (long)(now.tv_sec % 1000 * 1000000 + now.tv_nsec / 1000);
}

/* Appends a copy of each quoted word. The copies are the learner's to change, keep or free. */
static int takeWords(char *line, char **words, int count)
{
    for (char *word = strtok(line, "[\",]\r\n"); word; word = strtok(NULL, "[\",]\r\n"))
        words[count++] = strdup(word);
    return count;
}

int main(int argc, char **argv)
{
    static char list[1 << 16], last[64];
    lockstepRecords = argc > 1 && strcmp(argv[1], "record") == 0;
    while (fgets(list, sizeof list, cases) && fgets(last, sizeof last, cases)) {
        char **words = (char **)malloc((strlen(list) / 2 + sizeof last) * sizeof *words);
        const int count = takeWords(list, words, 0);
        takeWords(last, words, count);
        const long began = microseconds();
        const long answer = lockstepCall(words, count, words[count]);
        const long spent = microseconds() - began;
        fflush(stdout);
        fprintf(answers, "= %ld %ld\n", spent < 0 ? 0 : spent, answer);
        fflush(answers);
    }
    return 0;
}
