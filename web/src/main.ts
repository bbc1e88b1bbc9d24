import { mount } from 'svelte';
import App from './App.svelte';
import { nameAnyCard } from './games';
import { nameCardsWith } from './lib/words.svelte';
import './offline/register';
import './ui/tokens.css';
import './ui/base.css';

nameCardsWith(nameAnyCard);
mount(App, { target: document.body });

// A feature that has work to do at start-up, whatever the page, puts it in its own start.ts.
import.meta.glob('./features/*/start.ts', { eager: true });
