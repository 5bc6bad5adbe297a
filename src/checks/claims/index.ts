export { claimLeads, claimsCheck } from './check.ts';
