export const importResults = () => import('./results');
