/** The room under a cell, as the page last reported it. A chart is drawn to fit, not shrunk. */
export const chartSize = { width: 640 };
