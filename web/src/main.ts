import { mount } from 'svelte';
import App from './App.svelte';
import './ui/tokens.css';
import './ui/base.css';

mount(App, { target: document.body });

// An area that has work to do at start-up, whatever the page, puts it in its own start.ts.
import.meta.glob('./*/start.ts', { eager: true });
