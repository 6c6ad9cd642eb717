/** Whether a host's name means "this computer", so that a link to it is of no use on another. */
export const isLoopback = (hostname: string) =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
