"use strict";var _=Object.defineProperty;var F=Object.getOwnPropertyDescriptor;var G=Object.getOwnPropertyNames;var $=Object.prototype.hasOwnProperty;var Y=(e,t)=>{for(var n in t)_(e,n,{get:t[n],enumerable:!0})},H=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of G(t))!$.call(e,r)&&r!==n&&_(e,r,{get:()=>t[r],enumerable:!(o=F(t,r))||o.enumerable});return e};var V=e=>H(_({},"__esModule",{value:!0}),e);var ue={};Y(ue,{createRenderer:()=>fe});module.exports=V(ue);var v=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],q="#e6b42266",C=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],N=e=>e?.[Symbol.for("carom.looks")],A=({alive:e},{types:t},n)=>e[n]&&!(t[n]&16);function D({colors:e,types:t,geometries:n},o){let r=e[o];if(r)return r;let s=t[o];if(s)return s&8?q:v[s];let{shape:a}=n[o];return a==="circle"||a==="sphere"?v[0]:C[o%C.length]}var K=4096,S=new Map;function M(e,t){let n=typeof t!="string"||S.get(t);if(n===void 0&&S.size<K){let{shadowColor:o}=e,
[r,s]=["red","blue"].map(a=>(e.shadowColor=a,e.shadowColor=t,e.shadowColor));e.shadowColor=o,S.set(t,n=r===s),n||console.warn(`Carom: ${JSON.stringify(t)} is not a CSS colour, so the default is drawn.`)}return n===!1?v[0]:t}function P(e){let t=new WeakMap;return n=>{let o=t.get(n);return o===void 0&&t.set(n,o=e(n)),o}}var U="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",j=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
void main() {
  ${U}
  ivec2 texel = ivec2(gl_VertexID / 4 * 2, gl_InstanceID);
  uvec4 rest = texelFetch(words, texel + ivec2(1, 0), 0);
  vec4 a = uintBitsToFloat(texelFetch(words, texel, 0)), rgba = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  vec3 b = uintBitsToFloat(rest.xyz);
  at = corner * (a.zw + .6 * scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  at /= scale.z;
  if (b.z < 0.) {
    // All slices grow alike, to make room for a smooth edge with no crack between them.
    float reach = gl_VertexID % 4 == 0 ? 0. : 1. + .6 * min(1., scale.z / -b.z);
    vec2 from = a.zw - a.xy, to = b.xy - a.xy, along = normalize(to - from);
    point = a.xy + reach * (corner.y > 0. ? to : from);
    at.x = (reach - 1.) * abs(from.x * along.y - from.y * along.x) / scale.z;
  }
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,J=`
in vec2 at;
flat in vec4 color, size;
out vec4 result;
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == 1.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color * (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,Q=`
out vec2 at;
void main() {
  ${U}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,Z=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function z(e,...t){let n=e.createProgram();return t.forEach((o,r)=>{let s=e.createShader(r?e.FRAGMENT_SHADER:e.VERTEX_SHADER);e.shaderSource(s,`#version 300 es
precision highp float; precision highp int;${o}`),e.compileShader(s),e.attachShader(n,s)}),e.linkProgram(n),n}function L(e){let t=z(e,j,J),n=z(e,Q,Z);if(![t,n].every(l=>e.getProgramParameter(l,e.LINK_STATUS)))return null;let o=e.getUniformLocation(t,"scale"),r=Uint16Array.from({length:6*1024},(l,i)=>4*Math.floor(i/6)+[0,1,2,2,1,3][i%6]);e.bindBuffer(e.ELEMENT_ARRAY_BUFFER,e.createBuffer()),e.bufferData(e.ELEMENT_ARRAY_BUFFER,r,e.STATIC_DRAW);let[s,a]=[0,1].map(()=>{let l=e.createTexture();return e.
bindTexture(e.TEXTURE_2D,l),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MIN_FILTER,e.NEAREST),e.texParameteri(e.TEXTURE_2D,e.TEXTURE_MAG_FILTER,e.NEAREST),l});return e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),{drawInstances(l,i,c,h){let{width:u,height:E}=e.canvas;e.useProgram(t),e.uniform3f(o,2*c/u,-2*h/E,1/Math.min(c,h)),e.bindTexture(e.TEXTURE_2D,s),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1);let d=Math.ceil(i/1024);l.fill(0,i*8,d*1024*8);for(let p=0;p<d;p+=2048){let y=Math.min(
d-p,2048),f=l.subarray(p*1024*8);e.texImage2D(e.TEXTURE_2D,0,e.RGBA32UI,2*1024,y,0,e.RGBA_INTEGER,e.UNSIGNED_INT,f),e.drawElementsInstanced(e.TRIANGLES,6*Math.min(i,1024),e.UNSIGNED_SHORT,0,y)}},drawLayer(l){e.useProgram(n),e.bindTexture(e.TEXTURE_2D,a),e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),e.texImage2D(e.TEXTURE_2D,0,e.RGBA,e.RGBA,e.UNSIGNED_BYTE,l),e.drawArrays(e.TRIANGLE_STRIP,0,4)}}}var oe=1e-6;function re(e,t){let n=t.filter(([i,c],h)=>i!==t.at(h-1)?.[0]||c!==t.at(h-1)?.[1]),o=[0,1].map(i=>n.reduce((c,h)=>c+h[i],0)/n.length),r=(i,[c,h])=>{let[[u,E],[d,p]]=[n[i],n[(i+1)%n.length]];return((d-u)*(h-E)-(p-E)*(c-u))/Math.hypot(d-u,p-E)},s=Math.sign(r(0,o)),a=n.reduce((i,c,h)=>Math.min(i,s*r(h,o)),1/0);return!n.every((i,c)=>s*r(c,n[(c+2)%n.length])>-oe*a)||!(a>0)?!1:(n.forEach((i,c)=>e.push(...o,...i,...n[(c+1)%n.length],-a)),!0)}function g(e,t,n,o,r){let{shape:s,width:a,height:l,
radius:i=0,loop:c,cornerRadius:h=0,holes:u}=t,[E,d]=[Math.cos(r),Math.sin(r)],p=({x:f=0,y:m=0})=>[n+E*f-d*m,o+d*f+E*m],y=t.points?.map(p);if(s==="tilemap")return!1;if(s==="polygon")return!h&&!u?.length&&re(e,y);if(s==="compound")return t.parts.every(f=>g(e,f,...p(f),r+(f.angle??0)));if(s==="circle")e.push(n,o,i,i,0,i,0);else if(y)for(let f=1;f<y.length+(c?1:0);f++){let[[m,w],[T,b]]=[y[f-1],y[f%y.length]],[X,k]=[Math.hypot(T-m,b-w)/2,Math.atan2(b-w,T-m)];e.push((m+T)/2,(w+b)/2,X+i,i,k,i,0)}else{let f=Math.
min(h,a/2,l/2);e.push(n,o,a/2,l/2,r,f,s==="rect"?0:1)}return!0}var B=P(e=>{let t=[];return g(t,e,0,0,0)?Float64Array.from(t):null}),x=class{floats=new Float32Array(1024*8);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(t,n){let o=this.count++*8;if(o===this.floats.length){let r=new Float32Array(2*o),s=new Uint32Array(r.buffer);s.set(this.integers),Object.assign(this,{floats:r,integers:s})}return this.floats[o+6]=t,this.integers[o+7]=n,o}addCircle({drawX:t,drawY:n},o,r,s){
let a=this.next(0,s),{floats:l}=this;l[a]=t[r]-this.centreX,l[a+1]=n[r]-this.centreY,l[a+2]=l[a+3]=l[a+5]=o[r],l[a+4]=0}addTemplate({drawX:t,drawY:n,drawAngle:o},r,s,a){let l=t[s]-this.centreX,i=n[s]-this.centreY,c=Math.cos(o[s]),h=Math.sin(o[s]);for(let u=0;u<r.length;u+=7){let E=r[u+6],d=this.next(E,a),{floats:p}=this;for(let f=0;f<(E<0?6:2);f+=2)p[d+f]=l+c*r[u+f]-h*r[u+f+1],p[d+f+1]=i+h*r[u+f]+c*r[u+f+1];if(E<0)continue;let y=r[u+3]?0:2*this.pixel/2;p[d+2]=r[u+2]+y,p[d+3]=r[u+3]+y,p[d+4]=r[u+
4]+o[s],p[d+5]=r[u+5]+y}}};var se=4,ae=1<<18;function W(){return(globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1)).getContext("2d")}function ie(e,t){e.fillStyle=M(e,t),/^(#|rgb)/.test(`${e.fillStyle}`)||(e.fillStyle=`color-mix(in srgb, ${t}, ${t})`);let n=`${e.fillStyle}`,o=n[0]==="#"?n.match(/\w\w/g)?.map(c=>`0x${c}`):n.match(/-?\d[\d.e-]*/g),[r,s,a,l=1]=(o??[]).map(Number),i=n[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(r*i,s*i,a*i,l*255).buffer)[0]}function ce(){let e=W(),t=new Map;return n=>{
let o=t.get(n);return o===void 0&&(t.size===ae&&t.clear(),t.set(n,o=ie(e,n))),o}}var O=class{instances=new x;palette=ce();layer=W();layerIsPainted=!1;layerCount=0;begin(t,{background:n="transparent",transform:o,pixel:r}){let{width:s,height:a}=t.canvas,[l,,,i,c,h]=o,u={centreX:(s/2-c)/l,centreY:(a/2-h)/i};Object.assign(this.instances,u,{pixel:r,count:0}),this.layerIsPainted=!1,this.layerCount=0;let E=this.palette(n),[d,p,y,f]=[0,8,16,24].map(m=>(E>>m&255)/255);t.viewport(0,0,t.drawingBufferWidth,
t.drawingBufferHeight),t.clearColor(d*f,p*f,y*f,f),t.clear(t.COLOR_BUFFER_BIT)}openLayer({width:t,height:n}){let{layer:o}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(o.canvas.width!==t||o.canvas.height!==n)&&Object.assign(o.canvas,{width:t,height:n}),o.resetTransform(),o.clearRect(0,0,t,n)),o}flush(t,{transform:n}){let{instances:o}=this;o.count&&t.drawInstances(o.integers,o.count,n[0],n[3]),this.layerIsPainted&&t.drawLayer(this.layer.canvas),o.count=0,this.layerIsPainted=!1,this.layerCount++}addBodies({
canvas:t},n,o){let{instances:r}=this,{state:s}=o.world,a=N(o.world),l="",i=0;for(let c=0;c<s.count;c++){if(!A(s,a,c))continue;let h=o.style?.(c);if(!A(s,a,c))continue;let u=h?.fill===void 0?D(a,c):h.fill,E=a.geometries[c],d=E.shape==="circle"?void 0:B(E);if(d===null||typeof u!="string"||h?.stroke||h?.image){o.bodies(this.openLayer(t),c,c+1);continue}this.layerIsPainted&&this.layerCount<se&&this.flush(n,o),u!==l&&(i=this.palette(l=u)),d?r.addTemplate(s,d,c,i):r.addCircle(s,a.radii,c,i)}}};function le(e,t){
if(!("offsetLeft"in e))return;let{offsetLeft:n,offsetTop:o,clientLeft:r,clientTop:s,clientWidth:a,clientHeight:l}=e;t.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${n+r}px; top: ${o+s}px;
    width: ${a}px; height: ${l}px`,t.isConnected||e.after(t)}function fe(e){if(typeof e?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${e===null?null:typeof e}.`);let t=e,n=t.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!n){let a=t.getContext("2d");if(!a)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:e,webgl:!1,render:l=>l.paint(a)}}let o=new O,r=o.layer.canvas,
s=n.isContextLost()?null:L(n);return t.addEventListener("webglcontextlost",a=>{a.preventDefault(),s=null}),t.addEventListener("webglcontextrestored",()=>s=L(n)),{canvas:e,get webgl(){return!!s&&!n.isContextLost()},release:()=>r.remove(),render(a){if(!s||n.isContextLost())return o.layerIsPainted=!1,a.paint(o.openLayer(e)),le(e,r);r.isConnected&&r.remove(),o.begin(n,a),a.under?.(o.openLayer(e)),o.addBodies(n,s,a),a.over?.(o.openLayer(e)),o.flush(s,a)}}}
