/** The slug itself or, if that is taken, the first free one of `-2`, `-3`… */
export function firstFree(slug: string, isTaken: (candidate: string) => boolean): string {
  let free = slug
  for (let suffix = 2; isTaken(free); suffix++) free = `${slug}-${suffix}`
  return free
}
