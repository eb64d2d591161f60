/** What the probabilities say. */
export const probabilityMessages = {
  overlay: 'Each covered cell shows its chance of a mine, in percent.',
  overlayEstimate: 'Each covered cell shows its estimated chance of a mine, in percent.',
  riskKey: 'Risk of a mine',
  riskKeyEstimate: 'Estimated risk',
  riskElsewhere: 'Other cells: {risk}',
  riskCell: 'risk {risk}',
};
