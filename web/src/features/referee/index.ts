export { default as refereeRoutes } from './routes';
