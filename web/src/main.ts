import { mount } from 'svelte';
import App from './App.svelte';
import { deliverWaitingResults } from './features/club';
import { nameAnyCard } from './games';
import { guardTaps } from './lib/taps';
import { nameCardsWith } from './lib/words.svelte';
import './offline/register';
import './ui/tokens.css';
import './ui/base.css';

nameCardsWith(nameAnyCard);
guardTaps();
mount(App, { target: document.body });
void deliverWaitingResults();
