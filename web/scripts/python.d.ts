export const python: string;
