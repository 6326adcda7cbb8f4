"use strict";var y=Object.defineProperty;var tv=Object.getOwnPropertyDescriptor;var Ov=Object.getOwnPropertyNames;var Pv=Object.prototype.hasOwnProperty;var xv=(w,v)=>{for(var A in v)y(w,A,{get:v[A],enumerable:!0})},av=(w,v,A,B)=>{if(v&&typeof v=="object"||typeof v=="function")for(let C of Ov(v))!Pv.call(w,C)&&C!==A&&y(w,C,{get:()=>v[C],enumerable:!(B=tv(v,C))||B.enumerable});return w};var Rv=w=>av(y({},"__esModule",{value:!0}),w);var Xv={};xv(Xv,{createRenderer:()=>Wv});module.exports=Rv(Xv);var u=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],Ev="#e6b42266",Dv=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],V=w=>w?.[Symbol.for("carom.looks")],j=({alive:w},{types:v},A)=>w[A]&&!(v[A]&16);function Fv({colors:w,types:v,geometries:A},B){let C=w[B];if(C)return C;let E=v[B];if(E)return E&8?Ev:u[E];let{shape:G}=A[B];return G==="circle"||G==="sphere"?u[0]:Dv[B%Dv.length]}var Qv=({color:w,sensor:v})=>w??(v?Ev:void 0),Gv=(w,v)=>w.parts?.flatMap(A=>Gv(A,Qv(A)??v).map(B=>({color:B.color,
geometry:{...w,parts:[B.geometry]}})))??[{color:v,geometry:w}],ev=z(w=>{let v=Gv(w);return v.some(({color:A})=>A)?v:null}),ov=4096,m=new Map;function Iv(w,v){let A=typeof v!="string"||m.get(v);if(A===void 0&&m.size<ov){let{shadowColor:B}=w,[C,E]=["red","blue"].map(G=>(w.shadowColor=G,w.shadowColor=v,w.shadowColor));w.shadowColor=B,m.set(v,A=C===E),A||console.warn(`Carom: ${JSON.stringify(v)} is not a CSS colour, so the default is drawn.`)}return A===!1?u[0]:v}function z(w){let v=new WeakMap;return A=>{
let B=v.get(A);return B===void 0&&v.set(A,B=w(A)),B}}var Tv=1<<18;function f(w=1,v=1){let A=globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1);return Object.assign(A,{width:w,height:v}),A.getContext("2d")}function cv(w,v){w.fillStyle=Iv(w,v),/^(#|rgb)/.test(`${w.fillStyle}`)||(w.fillStyle=`color-mix(in srgb, ${v}, ${v})`);let A=`${w.fillStyle}`,B=A[0]==="#"?A.match(/\w\w/g)?.map(M=>`0x${M}`):A.match(/-?\d[\d.e-]*/g),[C,E,G,D=1]=(B??[]).map(Number),F=A[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(C*F,E*F,G*F,D*255).
buffer)[0]}function Hv(){let w=f(),v=new Map;return A=>{let B=v.get(A);return B===void 0&&(v.size===Tv&&v.clear(),v.set(A,B=cv(w,A))),B}}var U=32,Y=w=>Math.max(0,Math.min(Math.floor(w),U-1)),Z=class{rows=new Int32Array(U);frame={};size={width:1,height:1};begin(v,A){this.rows.fill(0),this.frame=v,this.size=A}#v(v,A){let{geometries:B,radii:C,scales:E}=V(this.frame.world),G=C[v]?void 0:this.frame.boxOf?.(B[v]),D=G?Math.max(-G.left,G.left+G.width):C[v],F=G?Math.max(-G.top,G.top+G.height):C[v];return D=Math.max(D,A?.size?.[0]/2||0),F=Math.max(F,A?.size?.[1]/2||0),Math.sqrt(D*D+F*F)*(E[v]??1)+2*this.frame.pixel}meet(v,A,B,C,E=this.frame.
world.state){let{rows:G,size:D}=this,{transform:F}=this.frame,M=this.#v(v,A),H=E.drawX[v]*F[0]+F[4],N=E.drawY[v]*F[3]+F[5],I=Y((H-M*F[0])*U/D.width),t=Y((H+M*F[0])*U/D.width),K=Y((N+M*F[3])*U/D.height),J=-1<<I&-1>>>U-1-t,L=0;for(let e=Y((N-M*F[3])*U/D.height);e<=K;e++)L|=G[e]&J,B&&(G[e]|=J);for(let e=0;C&&e<C.length;e++)L|=+this.meet(v,A,B,void 0,C[e]);return L!==0}};function q(w,...v){let A=w.createProgram();return v.forEach((B,C)=>{let E=w.createShader(C?w.FRAGMENT_SHADER:w.VERTEX_SHADER);w.shaderSource(E,`#version 300 es
precision highp float; precision highp int;${B}`),w.compileShader(E),w.attachShader(A,E)}),w.linkProgram(A),w.getProgramParameter(A,w.LINK_STATUS)?A:null}function h(w,v){let A=w.createTexture();w.bindTexture(w.TEXTURE_2D,A);for(let B of[w.TEXTURE_MIN_FILTER,w.TEXTURE_MAG_FILTER])w.texParameteri(w.TEXTURE_2D,B,v);return A}function d(w,v){w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0);try{w.texImage2D(w.TEXTURE_2D,0,w.RGBA,w.RGBA,w.UNSIGNED_BYTE,v)}finally{w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
!1)}}var Lv=`
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;var l=class{known=new WeakMap;frame=0;constructor(v){this.gl=v,this.largest=v.getParameter(v.MAX_TEXTURE_SIZE)}of(v){if(typeof v!="object")return;let{gl:A}=this,B=this.known.get(v);B||(B={texture:h(A,A.LINEAR),width:0,height:0,version:null,isRefused:!1},this.known.set(v,B));let E=v instanceof ImageBitmap||(v.complete?v.src+v.currentSrc:this.frame);return B.version!==E&&(B.version=E,B.width=v.complete===!1?0:v.naturalWidth??v.videoWidth??v.displayWidth??v.width,B.height=v.naturalHeight??v.videoHeight??
v.displayHeight??v.height,B.isRefused=!(Math.max(B.width,B.height)<=this.largest),!B.isRefused&&B.width&&B.height&&this.#v(B,v)),B.isRefused?void 0:B}#v(v,A){let{gl:B}=this;B.bindTexture(B.TEXTURE_2D,v.texture);try{if(A instanceof ImageBitmap||A.naturalWidth){let C=f(v.width,v.height);C.drawImage(A,0,0,v.width,v.height),A=C.canvas}d(B,A)}catch{v.isRefused=!0}}};var s=8,r=0,$=1,vv=2,X=4,W=8,i=1024,Mv=2048,Nv="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",nv=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${Nv}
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
  sprite = int(b.z) - ${vv};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${X}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,Sv=w=>`
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${W}];
out vec4 result;
${Lv}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${$}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({length:w},(v,A)=>`if (sprite >> 2 == ${A}) result = pick(sheets[${A}], color, at / size.xy * .5 + .5);`).join("")}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,Uv=`
out vec2 at;
void main() {
  ${Nv}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,sv=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function wv(w){let v=[0,1,W].map(D=>q(w,nv,Sv(D))),A=q(w,Uv,sv);if(!A||v.includes(null))return null;let B=v.map(D=>(w.useProgram(D),w.uniform1iv(w.getUniformLocation(D,"sheets"),Array.from({length:W},(F,M)=>1+M)),w.getUniformLocation(D,"scale"))),C=Uint16Array.from({length:6*i},(D,F)=>4*Math.floor(F/6)+[0,1,2,2,1,3][F%6]);w.bindBuffer(w.ELEMENT_ARRAY_BUFFER,w.createBuffer()),w.bufferData(w.ELEMENT_ARRAY_BUFFER,C,w.STATIC_DRAW);let[E,G]=[0,1].map(()=>h(
w,w.NEAREST));return w.enable(w.BLEND),w.blendFunc(w.ONE,w.ONE_MINUS_SRC_ALPHA),{sheets:new l(w),drawInstances(D,F,M,H,N){let{width:I,height:t}=w.canvas,K=Math.min(M.length,2);w.useProgram(v[K]),w.uniform3f(B[K],2*H/I,-2*N/t,1/Math.min(H,N));for(let e=M.length;e>=0;e--)w.activeTexture(w.TEXTURE0+e),w.bindTexture(w.TEXTURE_2D,e?M[e-1].texture:E);let[J,L]=[Math.min(F,i),Math.ceil(F/i)];D.fill(0,F*s,L*J*s);for(let e=0;e<L;e+=Mv){let O=Math.min(L-e,Mv),x=D.subarray(e*i*s);w.texImage2D(w.TEXTURE_2D,0,
w.RGBA32UI,2*J,O,0,w.RGBA_INTEGER,w.UNSIGNED_INT,x),w.drawElementsInstanced(w.TRIANGLES,6*J,w.UNSIGNED_SHORT,0,O)}},drawLayer(D){w.useProgram(A),w.bindTexture(w.TEXTURE_2D,G),d(w,D),w.drawArrays(w.TRIANGLE_STRIP,0,4)}}}var iv=1e-6;function rv(w,v){let A=v.filter(([F,M],H)=>F!==v.at(H-1)?.[0]||M!==v.at(H-1)?.[1]),B=[0,1].map(F=>A.reduce((M,H)=>M+H[F],0)/A.length),C=(F,[M,H])=>{let[[N,I],[t,K]]=[A[F],A[(F+1)%A.length]];return((t-N)*(H-I)-(K-I)*(M-N))/Math.hypot(t-N,K-I)},E=Math.sign(C(0,B)),G=A.reduce((F,M,H)=>Math.min(F,E*C(H,B)),1/0);return!A.every((F,M)=>E*C(M,A[(M+2)%A.length])>-iv*G)||!(G>0)?!1:(A.forEach((F,M)=>w.push(...B,...F,...A[(M+1)%A.length],-G)),!0)}function Jv(w,v,A,B,C){let{shape:E,width:G,height:D,
radius:F=0,loop:M,cornerRadius:H=0,holes:N}=v,[I,t]=[Math.cos(C),Math.sin(C)],K=({x:L=0,y:e=0})=>[A+I*L-t*e,B+t*L+I*e],J=v.points?.map(K);if(E==="tilemap")return!1;if(E==="polygon")return!H&&!N?.length&&rv(w,J);if(E==="compound")return v.parts.every(L=>Jv(w,L,...K(L),C+(L.angle??0)));if(E==="circle")w.push(A,B,F,F,0,F,r);else if(J)for(let L=1;L<J.length+(M?1:0);L++){let[[e,O],[x,a]]=[J[L-1],J[L%J.length]],[P,S]=[Math.hypot(x-e,a-O)/2,Math.atan2(a-O,x-e)];w.push((e+x)/2,(O+a)/2,P+F,F,S,F,r)}else{
let L=Math.min(H,G/2,D/2);w.push(A,B,G/2,D/2,C,L,E==="rect"?r:$)}return!0}var Bv=z(w=>{let v=[];return Jv(v,w,0,0,0)?Float64Array.from(v):null}),_=65535/X;function Kv({shape:w,cornerRadius:v},{clip:A,size:B,frame:C},{width:E,height:G}){return A&&(B||v||w!=="circle"&&w!=="ellipse"&&w!=="rect")?!1:C?C[0]+C[2]<_&&C[1]+C[3]<_:E<_&&G<_}var Av=(w,v)=>w*X+.5|v*X+.5<<16,b=class{floats=new Float32Array(i*s);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(v,A){let B=this.
count++*s;if(B===this.floats.length){let C=new Float32Array(2*B),E=new Uint32Array(C.buffer);E.set(this.integers),Object.assign(this,{floats:C,integers:E})}return this.floats[B+6]=v,this.integers[B+7]=A,B}addCircle({drawX:v,drawY:A},{radii:B,scales:C},E,G){let D=this.next(r,G),{floats:F}=this;F[D]=v[E]-this.centreX,F[D+1]=A[E]-this.centreY,F[D+2]=F[D+3]=F[D+5]=B[E]*(C[E]??1),F[D+4]=0}addGrains({spots:v,end:A,radius:B,isRound:C,colors:E},G){E.map(G).forEach((D,F)=>{for(let M=0;M<A;M+=3){if((v[M+2]|
0)%E.length!==F)continue;let H=this.next(r,D),{floats:N}=this;N[H]=v[M]-this.centreX,N[H+1]=v[M+1]-this.centreY,N[H+2]=N[H+3]=B,N[H+4]=0,N[H+5]=C?B:0}})}addSprite({drawX:v,drawY:A,drawAngle:B},C,E,{frame:G,size:D,flipX:F,clip:M},H,N,I){let t=M&&C.geometries[E].shape!=="rect",K=G?Av(G[2],G[3]):Av(N.width,N.height),J=this.next(vv+4*I+(t?2:0)+(F?1:0),K),{floats:L}=this,e=C.scales[E]??1,O=B[E],x=v[E]-this.centreX,a=A[E]-this.centreY;if(H){let P=(H.left+H.width/2)*e,S=(H.top+H.height/2)*e;(P||S)&&(x+=
Math.cos(O)*P-Math.sin(O)*S,a+=Math.sin(O)*P+Math.cos(O)*S)}L[J]=x,L[J+1]=a,L[J+2]=e*(D?D[0]/2:H?H.width/2:C.radii[E]),L[J+3]=e*(D?D[1]/2:H?H.height/2:C.radii[E]),L[J+4]=O,this.integers[J+5]=G?Av(G[0],G[1]):0}addTemplate({drawX:v,drawY:A,drawAngle:B},C,E,G,D=1){let F=v[E]-this.centreX,M=A[E]-this.centreY,H=Math.cos(B[E])*D,N=Math.sin(B[E])*D;for(let I=0;I<C.length;I+=s-1){let t=C[I+6],K=this.next(t<0?t*D:t,G),{floats:J}=this;for(let e=0;e<(t<0?6:2);e+=2)J[K+e]=F+H*C[I+e]-N*C[I+e+1],J[K+e+1]=M+N*
C[I+e]+H*C[I+e+1];if(t<0)continue;let L=C[I+3]?0:2*this.pixel/2;J[K+2]=C[I+2]*D+L,J[K+3]=C[I+3]*D+L,J[K+4]=C[I+4]+B[E],J[K+5]=C[I+5]*D+L}}};var Vv=4,g=class{instances=new b;palette=Hv();layer=f();layerIsPainted=!1;layerCount=0;footprints=new Z;slots=[];begin(v,{background:A="transparent",transform:B,pixel:C}){let{width:E,height:G}=v.canvas,[D,,,F,M,H]=B,N={centreX:(E/2-M)/D,centreY:(G/2-H)/F};Object.assign(this.instances,N,{pixel:C,count:0}),this.layerIsPainted=!1,this.layerCount=0;let I=this.palette(A),[t,K,J,L]=[0,8,16,24].map(e=>(I>>e&255)/255);v.viewport(0,0,v.drawingBufferWidth,v.drawingBufferHeight),v.clearColor(t*L,K*L,J*L,L),
v.clear(v.COLOR_BUFFER_BIT)}openLayer({width:v,height:A}){let{layer:B}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(B.canvas.width!==v||B.canvas.height!==A)&&Object.assign(B.canvas,{width:v,height:A}),B.resetTransform(),B.clearRect(0,0,v,A)),B}drawInstances(v,{transform:A}){let{instances:B,slots:C}=this;B.count&&v.drawInstances(B.integers,B.count,C,A[0],A[3]),B.count=C.length=0}flush(v,A){this.drawInstances(v,A),this.layerIsPainted&&v.drawLayer(this.layer.canvas),this.layerIsPainted=
!1,this.layerCount++}addMatter({canvas:v},A,B){let{matter:C}=V(B.world);if(!C)return;let[E,G,D,F,M,H]=B.transform,N=t=>{this.layerIsPainted&&this.flush(A,B),this.instances.addGrains(t,this.palette)},I=()=>{this.openLayer(v).save(),this.layer.setTransform(E,G,D,F,M,H)};C.paint(this.layer,B.ask,B.pixel,{open:I,addGrains:N}),this.layerCount=0}addBodies({canvas:v},A,B){let{instances:C,footprints:E,slots:G}=this,{state:D}=B.world,F=V(B.world);E.begin(B,v),A.sheets.frame++;let[M,H]=["",0],N;for(let I=0,
t;I<D.count;I++){if(!j(D,F,I))continue;let K=B.style?.(I);if(B.style&&!j(D,F,I))continue;let J=K?.image;J&&J!==t&&(N=A.sheets.of(t=J));let L=K?.fill===void 0?!J&&Fv(F,I):K.fill,e=F.geometries[I],O=L&&e.shape!=="circle"?Bv(e):void 0,x=this.layerCount>=Vv,a=B.imager?.(I,K);if(O===null||L&&typeof L!="string"||K?.stroke||J&&!(N&&Kv(e,K,N))||x&&this.layerIsPainted&&E.meet(I,K,!1,a)){x&&E.meet(I,K,!0,a),B.bodies(this.openLayer(v),I,I+1);continue}this.layerIsPainted&&!x&&this.flush(A,B);for(let R=L&&D,
p=0;R;R=a?.[p++]){L!==M&&(H=this.palette(M=L));let Cv=e.parts&&K?.fill===void 0&&ev(e);Cv?this.addCoats(R,Cv,I,L,F.scales[I]):O?C.addTemplate(R,O,I,H,F.scales[I]):C.addCircle(R,F,I,H)}if(!J||!N?.width)continue;let P=0;for(;P<G.length&&G[P]!==N;)P++;P===W&&(this.drawInstances(A,B),P=0),G[P]=N;let S=K.size||e.shape==="circle"?void 0:B.boxOf?.(e);for(let R=D,p=0;R;R=a?.[p++])C.addSprite(R,F,I,K,S,N,P)}}addCoats(v,A,B,C,E){for(let G of A){let D=Bv(G.geometry);this.instances.addTemplate(v,D,B,this.palette(
G.color??C),E)}}};function fv(w,v){if(!("offsetLeft"in w))return;let{offsetLeft:A,offsetTop:B,clientLeft:C,clientTop:E,clientWidth:G,clientHeight:D}=w;v.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${A+C}px; top: ${B+E}px;
    width: ${G}px; height: ${D}px`,v.isConnected||w.after(v)}function Wv(w){if(typeof w?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${w===null?null:typeof w}.`);let v=w,A=v.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!A){let D=v.getContext("2d");if(!D)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:w,webgl:!1,render:F=>F.paint(D)}}let B=new g,C=B.layer.canvas,
E=()=>{C.isConnected&&C.remove()},G=A.isContextLost()?null:wv(A);return v.addEventListener("webglcontextlost",D=>{D.preventDefault(),G=null}),v.addEventListener("webglcontextrestored",()=>G=wv(A)),{canvas:w,get webgl(){return!!G&&!A.isContextLost()},release:E,render(D){if(!G||A.isContextLost())return B.layerIsPainted=!1,D.paint(B.openLayer(w)),fv(w,C);E(),B.begin(A,D),D.under?.(B.openLayer(w)),D.world&&B.addMatter(A,G,D),D.world&&B.addBodies(A,G,D),D.over?.(B.openLayer(w)),B.flush(G,D)}}}
