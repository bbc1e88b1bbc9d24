<script lang="ts">
  const BODY = 'M64 50C88 58 86 82 60 85 40 87 22 86 22 98c0 13 26 12 40 7';
</script>

<rect x="4" y="4" width="92" height="132" rx="7" fill="#a82422" />
<circle cx="52" cy="56" r="40" fill="#c53a2a" />
<!-- The spines, the tail and the mane, then the body over them. -->
<path
  d="M76 48l15 1-7 9 11 7-9 5 7 11-11 0 1 12-11-4-4 10-7-8-8 7-3-9zM20 88l-12 1 6 7-8 7 10 2-2 9 12-4z"
  fill="#ffd35c"
/>
<path d="M60 99c10-4 20 2 31-5-1 8-5 11-10 12l8 4c-10 4-20 0-28 1z" fill="#ffd35c" />
<path d="M58 30l24-7-7 10 17 2-13 8 9 8-14 2 4 12-14-4-3 12-10-10-7 8-2-14z" fill="#ffd35c" />
<g fill="none" stroke-linecap="round">
  <path d={BODY} stroke="#0d4a40" stroke-width="17" />
  <path d={BODY} stroke="#2fb592" stroke-width="14" />
  <path d={BODY} stroke="#bff0d8" stroke-width="5" stroke-dasharray="3 2.5" stroke-linecap="butt" />
  <path d="M56 32c3-9 10-15 20-19M65 19l-1-9M46 31c0-8 3-14 8-20" stroke="#fff3d0" stroke-width="4" />
</g>
<path d="M18 50l36-4v14l-30 4z" fill="#4a0f12" />
<path d="M20 51l3 7 3-7zM31 51l2 5 3-6zM25 64l2-6 3 5z" fill="#fff" />
<path
  d="M11 43c-1-8 8-10 12-5 5 1 10 0 13-4 4-8 18-8 26-3 12 7 12 23 0 30-10 5-24 8-36 8-5 0-6-5-2-6 10-1 20-4 25-11-10-3-22 1-32 0-4 0-6-4-6-9z"
  fill="#2fb592"
  stroke="#0d4a40"
  stroke-width="1.5"
  stroke-linejoin="round"
/>
<path d="M40 42q5-9 14-6-1 9-14 6z" fill="#fff" />
<circle cx="47" cy="39" r="2.7" fill="#1e1712" />
<path d="M36 39q6-10 24-10-3 6-8 6-9-1-16 4z" fill="#ffd35c" />
<circle cx="17" cy="42" r="1.8" fill="#0d4a40" />
<g fill="none" stroke-linecap="round">
  <path d="M58 43q7 6 0 13" stroke="#0d4a40" stroke-width="1.5" />
  <path d="M27 45c-8 14-20 12-17 24 1 5 6 7 9 5" stroke="#fff3d0" stroke-width="1.8" />
</g>
<path d="M8 11l5 5 4-8 4 8 5-5-2 14H10z" fill="#ffd35c" />
