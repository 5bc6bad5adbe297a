export { claimLeads, claimsCheck } from './check.ts';
export type { ClaimFields } from './report.ts';
