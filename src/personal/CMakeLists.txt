tactix_library(personal USES appeals drills jobs)
