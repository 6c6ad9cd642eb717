/** The milliseconds of CPU that a job takes, those of the garbage collector's threads included. */
export function cpuTimeOf(job: () => unknown): number {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
