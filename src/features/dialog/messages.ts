/** What is read out when a panel closes. */
export const dialogMessages = {
  closed: 'Closed: {title}',
};
