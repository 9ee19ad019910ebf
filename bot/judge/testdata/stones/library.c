/* Right. It leaves the ending to the library. */
#include "hra.h"

int main(void)
{
    int count, stone, i;
    long steps, gap[MAXKAM];
    THraciPlan plan;
    for (inicializuj(&count, plan);; plan[stone] -= steps) {
        long sum = 0;
        for (i = count - 1; i >= 0; i -= 2)
            sum ^= gap[i] = plan[i] - (i ? plan[i - 1] + 1 : 0);
        for (i = count - 1; (gap[i] ^ sum) > gap[i];)
            i -= 2;
        mojKrok(i, gap[i] - (gap[i] ^ sum));
        plan[i] -= gap[i] - (gap[i] ^ sum);
        tvojKrok(&stone, &steps);
    }
}
